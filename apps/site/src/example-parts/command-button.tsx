import { Mark } from '@remirror/pm/model';
import { type useChainedCommands, useRemirrorContext } from '@remirror/react';
import type { ComponentProps } from 'react';
import type { EditorState, Transaction } from 'remirror';
import { ToolButton } from './tool-button.tsx';

type Chain = ReturnType<typeof useChainedCommands<Remirror.Extensions>>;

export type Command = (chain: Chain) => Pick<Chain, 'tr'>;

const marksAt = ({ storedMarks, selection }: EditorState | Transaction) =>
  storedMarks ?? selection.$from.marks();

/**
 * Tries commands on a transaction that is then thrown away. `enabled()` is
 * no substitute: many commands say yes, and then change nothing.
 */
export function useDryRun() {
  const { chain, view } = useRemirrorContext<Remirror.Extensions>({
    autoUpdate: true,
  });
  const build = (command: Command) => command(chain.new(view.state.tr)).tr();

  return {
    run: (command: Command) => view.dispatch(build(command)),
    wouldAct(command: Command) {
      const tr = build(command);
      return (
        !tr.doc.eq(view.state.doc) ||
        !Mark.sameSet(marksAt(tr), marksAt(view.state))
      );
    },
  };
}

/** A button that is enabled only when its command would change something. */
export function CommandButton({
  command,
  disabled,
  ...props
}: Omit<ComponentProps<'button'>, 'command'> & { command: Command }) {
  const { run, wouldAct } = useDryRun();

  return (
    <ToolButton
      {...props}
      disabled={disabled || !wouldAct(command)}
      onClick={() => run(command)}
    />
  );
}
