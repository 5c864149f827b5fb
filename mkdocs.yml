site_name: Tableside
site_description: Six tabletop rulebooks, with calculators that show their working. Works offline.
site_url: !ENV [SITE_URL, ""]

# A wrong table, a dead link or an unknown id is logged as a warning, which then fails the build.
strict: true
validation:
  anchors: warn
  unrecognized_links: warn
  absolute_links: warn

# These are bundled by the hook.
exclude_docs: |
  /assets/scripts/
  /assets/styles/

theme:
  name: material
  custom_dir: build/theme
  logo: assets/icon.svg
  favicon: assets/icon.svg
  # The default fonts come from a third party.
  font: false
  features:
    # Keeps the page, and so Python, alive from one address to the next.
    - navigation.instant
    - navigation.indexes
    - navigation.prune
  palette:
    primary: custom
    accent: custom

hooks:
  - build/mkdocs_hook.py

plugins:
  - awesome-nav
  - macros:
      modules: [tableside_macros]
      on_undefined: strict
      on_error_fail: true

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - pymdownx.details
  - pymdownx.emoji:
      emoji_index: !!python/name:material.extensions.emoji.twemoji
      emoji_generator: !!python/name:material.extensions.emoji.to_svg
  - pymdownx.superfences
  - pymdownx.highlight
  - tables
  - toc:
      toc_depth: 3
