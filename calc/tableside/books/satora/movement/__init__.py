"""Speed, jumping and falling."""
