"""The Pen & Dagger RPG."""
