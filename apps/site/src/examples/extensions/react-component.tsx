import type { NodeViewComponentProps } from '@remirror/react';
import {
  EditorComponent,
  Remirror,
  useHelpers,
  useRemirror,
} from '@remirror/react';
import {
  type ApplySchemaAttributes,
  ExtensionTag,
  NodeExtension,
  type NodeExtensionSpec,
} from 'remirror';
import { ToolButton } from '../../example-parts/tool-button.tsx';

function Tally({ node, updateAttributes }: NodeViewComponentProps) {
  const count: number = node.attrs.count;

  return (
    <ToolButton onClick={() => updateAttributes({ count: count + 1 })}>
      {count} votes
    </ToolButton>
  );
}

class TallyExtension extends NodeExtension {
  get name() {
    return 'tally' as const;
  }

  override ReactComponent = Tally;

  override createTags() {
    return [ExtensionTag.InlineNode];
  }

  createNodeSpec(extra: ApplySchemaAttributes): NodeExtensionSpec {
    return {
      inline: true,
      atom: true,
      attrs: { ...extra.defaults(), count: { default: 0 } },
      parseDOM: [
        {
          tag: 'span[data-tally]',
          getAttrs: (element) => ({ count: Number(element.dataset.tally) }),
        },
      ],
      toDOM: (node) => ['span', { 'data-tally': node.attrs.count }],
    };
  }
}

const extensions = () => [
  new TallyExtension({ disableExtraAttributes: true }),
];

const content = '<p>Lunch outside? <span data-tally="2"></span></p>';

function SavedHtml() {
  const { getHTML } = useHelpers(true);

  return <output aria-label="Saved HTML">{getHTML()}</output>;
}

export default function ReactComponentExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Poll">
      <EditorComponent />
      <SavedHtml />
    </Remirror>
  );
}
