"""Fits a calibration to pictures whose contents are known."""
