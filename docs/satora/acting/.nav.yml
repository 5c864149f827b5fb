title: Acting
nav:
  - actions.md
  - acts.md
  - reactions.md
