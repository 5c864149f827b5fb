"""Attack Rolls, damage and Maneuvers."""
