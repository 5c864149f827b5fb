"""House rules for fifth edition."""
