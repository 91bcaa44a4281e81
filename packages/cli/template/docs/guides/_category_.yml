label: Guides
icon: book-open
position: 2
collapsed: false
link:
  type: generated-index
  description: From the first page to a published site.
