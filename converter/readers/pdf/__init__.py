"""The embedded PDF reader."""
