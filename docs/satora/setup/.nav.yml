title: Setting up
nav:
  - surprise.md
  - effects.md
  - maps.md
  - sizes.md
  - structures.md
  - time.md
  - narrative.md
