# yaml-language-server: $schema=node_modules/@octavo/cli/octavo.schema.json
title: Field Notes
tagline: Everything worth knowing, a page at a time
# Where the site will be served. The sitemap and the feeds need it.
url: https://example.org
baseUrl: /
favicon: img/logo.svg

navbar:
  title: Field Notes
  logo:
    src: img/logo.svg
    alt: ""
  items:
    - type: doc
      docId: welcome
      label: Docs
    - to: /blog
      label: Blog

footer:
  links:
    - label: Docs
      to: /docs/welcome
    - label: Blog
      to: /blog
  copyright: Built with Octavo.

colorMode:
  respectPrefersColorScheme: true

markdown:
  npm2yarn:
    sync: true
  variables:
    version: "1.0"
  # These and the next two each take a package: see docs/guides/extras.md.
  # mermaid: true
  # math: true
# images: { optimize: true }
# socialCards: true

customCss:
  - src/css/custom.css
