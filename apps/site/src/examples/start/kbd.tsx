import {
  EditorComponent,
  Remirror,
  useActive,
  useChainedCommands,
  useRemirror,
} from '@remirror/react';
import {
  type ApplySchemaAttributes,
  type BuiltinPreset,
  MarkExtension,
  type MarkExtensionSpec,
  markInputRule,
  toggleMark,
} from 'remirror';

class KbdExtension extends MarkExtension {
  get name() {
    return 'kbd' as const;
  }

  createMarkSpec(extra: ApplySchemaAttributes): MarkExtensionSpec {
    return {
      attrs: extra.defaults(),
      inclusive: false,
      parseDOM: [{ tag: 'kbd', getAttrs: extra.parse }],
      toDOM: (mark) => ['kbd', extra.dom(mark), 0],
    };
  }

  override createCommands() {
    return { toggleKbd: () => toggleMark({ type: this.type }) };
  }

  override createKeymap() {
    return { 'Mod-Alt-k': toggleMark({ type: this.type }) };
  }

  override createInputRules() {
    return [markInputRule({ regexp: /\[\[([^\]]+)\]\]$/, type: this.type })];
  }
}

function KeyButton() {
  const chain = useChainedCommands<KbdExtension | BuiltinPreset>();
  const active = useActive<KbdExtension>();

  return (
    <div role="toolbar" aria-label="Formatting">
      <button
        type="button"
        aria-pressed={active.kbd()}
        onClick={() => chain.toggleKbd().focus().run()}
      >
        Key
      </button>
    </div>
  );
}

export default function Editor() {
  const { manager, state } = useRemirror({
    extensions: () => [new KbdExtension()],
    content: '<p>Press <kbd>Enter</kbd> to confirm. To cancel, press</p>',
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Instructions">
      <KeyButton />
      <EditorComponent />
    </Remirror>
  );
}
