manual:
  - index
  - installation
  - migrating
  - differences
  - type: category
    label: Writing
    icon: pencil
    collapsed: false
    items: [docs, blog, markdown, components, landing-pages, media, openapi, links, translations]
  - type: category
    label: Shaping a site
    icon: palette
    collapsed: false
    items: [configuration, theming, app, plugins, markdown-plugins, search, deploying]
  - type: category
    label: Reference
    icon: book-open
    collapsed: false
    items: [commands, diagnostics, limits, go-api, manifest]
  - type: category
    label: The project
    icon: hammer
    collapsed: false
    items: [performance, architecture, contributing]
