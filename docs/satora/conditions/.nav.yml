title: Conditions
nav:
  - index.md
  - standard.md
  - exhaustion-and-stress.md
  - damage.md
  - dying.md
