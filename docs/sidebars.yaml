manual:
  - type: category
    label: Get started
    icon: rocket
    collapsed: false
    items: [tutorial, installation, site-folder, migrating]
  - type: category
    label: Write
    icon: pencil
    collapsed: false
    items: [docs, sidebars, blog, markdown, components, landing-pages, links, media, openapi, versioning, translations]
  - type: category
    label: Customise and publish
    icon: palette
    collapsed: false
    items: [configuration, theming, app, plugins, markdown-plugins, search, algolia, diagnostics, deploying]
  - type: category
    label: Reference
    icon: book-open
    items: [octavo-yaml, commands, diagnostic-codes, differences, limits, go-api, manifest]
  - type: category
    label: The project
    icon: hammer
    items: [performance, architecture, search-design, contributing]
