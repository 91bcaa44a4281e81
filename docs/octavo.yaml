# yaml-language-server: $schema=../packages/manifest/octavo.schema.json
title: Octavo
tagline: Turns a folder of Markdown into a fast, prerendered React documentation site.
colorMode: { respectPrefersColorScheme: true }
docs: { routeBasePath: / }
navbar:
  items:
    - { type: doc, docId: tutorial, label: Manual }
search: { pagePath: results }
markdown: { variables: { oldestNode: "20.19" }, mermaid: true, math: true }
images: { optimize: true }
socialCards: true
