import { undoInputRule } from '@remirror/pm/inputrules';
import type { EditorView } from 'remirror';

/**
 * An input rule fires before it can know what comes next. This takes back
 * the one that has just fired, if any, and types on.
 */
export function typeLiterally(view: EditorView, text: string): boolean {
  if (!undoInputRule(view.state, view.dispatch)) return false;
  view.dispatch(view.state.tr.insertText(text));
  return true;
}
