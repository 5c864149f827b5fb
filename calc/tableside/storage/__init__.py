"""Stored formats: plain data to and from frozen classes, and from version to version."""
