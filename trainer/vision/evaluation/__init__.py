"""Measures keys against boards whose contents are known. No key is built through here."""
