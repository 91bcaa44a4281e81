manual:
  - index
  - installation
  - migrating
  - differences
  - type: category
    label: Writing
    collapsed: false
    items: [docs, blog, markdown, links, translations]
  - type: category
    label: Shaping a site
    collapsed: false
    items: [configuration, theming, app, plugins, markdown-plugins, search, deploying]
  - type: category
    label: Reference
    collapsed: false
    items: [commands, diagnostics, limits, go-api, manifest]
  - type: category
    label: The project
    collapsed: false
    items: [performance, architecture, contributing]
