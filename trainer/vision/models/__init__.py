"""The models, each behind the interface in `base`."""
