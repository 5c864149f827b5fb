ignore: assets
nav:
  - Home: index.md
  - satora
  - "*"
