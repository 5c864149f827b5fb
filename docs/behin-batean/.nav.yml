title: Behin Batean
nav:
  - index.md
  - start-here.md
  - on-your-turn.md
  - quick-reference.md
  - basics.md
  - characters.md
  - races.md
  - classes.md
  - checks.md
  - skills.md
  - combat.md
  - attacks.md
  - health.md
  - equipment.md
  - food.md
  - adventuring.md
  - rulings.md
  - errata.md
