"""Measurements of accuracy, speed and memory. None of them is a test."""
