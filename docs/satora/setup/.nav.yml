title: Setting Up
nav:
  - surprise.md
  - effects.md
  - maps.md
  - sizes.md
  - structures.md
  - time.md
  - narrative.md
