annotation:
  label: annotation
  description: Ranges of text that carry data of your own.
announcement:
  label: announcement
  description: What each major version of Remirror changed.
beta:
  label: beta
  description: Previews, and what to expect of them.
chaining:
  label: chaining
  description: Several commands as one change.
challenge:
  label: challenge
  description: Small exercises, with a solution to try.
commands:
  label: commands
  description: Changing the document from code.
commenting:
  label: commenting
  description: Attaching comments to text.
community:
  label: community
  description: Working with the project and the people around it.
content-dom:
  label: content-dom
  description: The element in which a node keeps its editable content.
highlights:
  label: highlights
  description: Marking text without formatting it.
migration:
  label: migration
  description: Moving from one major version to the next.
node-view:
  label: node-view
  description: Drawing a node with a component of your own.
pattern:
  label: pattern
  description: Ways to structure an editor that hold up.
prosemirror:
  label: prosemirror
  description: The engine below Remirror.
remirror:
  label: remirror
  description: The toolkit itself.
showcase:
  label: showcase
  description: Whole editors to try and to copy.
state:
  label: state
  description: The editor's state, and who hears of its changes.
styling:
  label: styling
  description: How an editor looks.
tip:
  label: tip
  description: Short answers to common needs.
