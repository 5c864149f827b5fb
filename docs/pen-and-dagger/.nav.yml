title: The Pen & Dagger RPG
nav:
  - index.md
  - start-here.md
  - on-your-turn.md
  - quick-reference.md
  - proficiencies.md
  - defense.md
  - offense.md
  - maneuvers.md
  - initiative.md
  - arcane.md
  - divine.md
  - terms.md
  - rulings.md
  - errata.md
