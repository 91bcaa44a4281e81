import { DecorationSet } from '@remirror/pm/view';
import type { CreateExtensionPlugin } from 'remirror';
import { CodeBlockExtension } from 'remirror/extensions';

/** The original leaves its colours on a block that has become a paragraph. */
export class TidyCodeBlockExtension extends CodeBlockExtension {
  override createPlugin(): CreateExtensionPlugin {
    const { props, ...spec } = super.createPlugin();

    return {
      ...spec,
      props: {
        ...props,
        decorations(state) {
          const all = props?.decorations?.call(this, state);
          if (!(all instanceof DecorationSet)) return all;
          const isStale = (from: number) =>
            !state.doc.resolve(from).parent.type.spec.code;
          return all.remove(all.find().filter(({ from }) => isStale(from)));
        },
      },
    };
  }
}
