title: House rules
nav:
  - index.md
  - start-here.md
  - on-your-turn.md
  - quick-reference.md
  - initiative.md
  - objects.md
  - tactics.md
  - actions.md
  - jump.md
  - damage.md
  - conditions.md
  - undefined-terms.md
  - rulings.md
  - errata.md
