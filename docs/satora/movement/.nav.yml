title: Movement
nav:
  - falling.md
  - jumping.md
