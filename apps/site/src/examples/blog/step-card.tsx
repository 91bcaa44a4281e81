import {
  EditorComponent,
  type NodeViewComponentProps,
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

function Step({
  node,
  forwardRef,
  updateAttributes,
}: NodeViewComponentProps) {
  const done: boolean = node.attrs.done;

  return (
    <div style={{ borderLeft: '4px solid', paddingLeft: 12 }}>
      <div contentEditable={false}>
        <ToolButton
          aria-pressed={done}
          onClick={() => updateAttributes({ done: !done })}
        >
          Done
        </ToolButton>
      </div>
      <div
        ref={forwardRef}
        style={{ textDecoration: done ? 'line-through' : 'none' }}
      />
    </div>
  );
}

class StepExtension extends NodeExtension {
  get name() {
    return 'step' as const;
  }

  override ReactComponent = Step;

  override createTags() {
    return [ExtensionTag.Block];
  }

  createNodeSpec(extra: ApplySchemaAttributes): NodeExtensionSpec {
    return {
      content: 'paragraph+',
      defining: true,
      attrs: { ...extra.defaults(), done: { default: false } },
      parseDOM: [
        {
          tag: 'div[data-step]',
          getAttrs: (element) => ({
            ...extra.parse(element),
            done: element.dataset.step === 'done',
          }),
        },
      ],
      toDOM: (node) => [
        'div',
        {
          ...extra.dom(node),
          'data-step': node.attrs.done ? 'done' : 'open',
        },
        ['div', 0],
      ],
    };
  }
}

function Html() {
  return <output aria-live="off">{useHelpers(true).getHTML()}</output>;
}

export default function Editor() {
  const { manager, state } = useRemirror({
    extensions: () => [new StepExtension()],
    content: '<div data-step="open"><p>Warm the oven.</p></div>',
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Steps">
      <EditorComponent />
      <Html />
    </Remirror>
  );
}
