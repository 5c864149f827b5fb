"""Modules that were released directly under `tableside_build`, and have moved."""
