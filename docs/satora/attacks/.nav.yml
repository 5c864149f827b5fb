title: Attacks
nav:
  - attack-rolls.md
  - damage.md
  - maneuvers.md
  - melee-and-ranged.md
  - armor-class.md
  - degrees-of-success.md
