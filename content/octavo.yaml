title: Remirror Field Guide
tagline: An independent guide to building rich-text editors with Remirror
url: https://example.org
favicon: /favicon.svg

# The app, the generated API pages and the examples as one file each live in the site's package.
mounts:
  src: ../apps/site/src
  examples: ../apps/site/generated/examples
  docs/api: ../apps/site/generated/api
app: src/app.tsx

markdown:
  components: [Example]
  npm2yarn: { sync: true }

docs:
  sidebars: sidebars.yaml

blog:
  title: Blog
  description: Technical articles on Remirror and ProseMirror.
  postsPerPage: 10

search:
  pagePath: search

colorMode:
  defaultMode: light

tableOfContents:
  minHeadingLevel: 2
  maxHeadingLevel: 3

announcementBar:
  id: remirror-3
  content: Written for Remirror 3. <a href="/docs/migration-v3">Still on 2?</a>

navbar:
  title: Remirror Field Guide
  logo: { src: /favicon.svg, alt: "", width: 26, height: 26 }
  items:
    - { type: docSidebar, sidebarId: docs, label: Docs, position: left }
    - { to: /blog, label: Blog, position: left }
    - { to: /chat, label: Chat, position: left }
    - { href: "https://github.com/remirror/remirror", label: Source code, position: right }

footer:
  links:
    - title: Docs
      items:
        - { label: Introduction, to: /docs/ }
        - { label: Tutorial, to: /docs/5-min-tutorial }
        - { label: Extensions, to: /docs/extensions/ }
        - { label: API reference, to: /docs/api }
    - title: Community
      items:
        - { label: Chat, to: /chat }
        - { label: Projects, to: /projects/ }
        - { label: Contributing, to: /docs/contributing }
    - title: More
      items:
        - { label: Blog, to: /blog }
        - { label: Showcase, to: /docs/showcase/ }
        - { label: Remirror's own site, href: "https://remirror.io" }
        - { label: Remirror's source code, href: "https://github.com/remirror/remirror" }
  copyright: >-
    Copyright © 2026 the Octavo contributors. An independent guide: it is not affiliated with Remirror and does not
    speak for its maintainers.
