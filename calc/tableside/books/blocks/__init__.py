"""Block-based combat."""
