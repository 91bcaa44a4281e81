import { wrappingInputRule } from '@remirror/pm/inputrules';
import { OrderedListExtension } from 'remirror/extensions';

/** The original makes a list of "2024. A good year" and "31. December". */
export class StrictOrderedListExtension extends OrderedListExtension {
  override createInputRules() {
    return [wrappingInputRule(/^1\.\s$/, this.type)];
  }
}
