guide:
  name: Remirror Field Guide
  title: An independent guide
