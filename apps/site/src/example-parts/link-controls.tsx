import {
  useActive,
  useAttrs,
  useChainedCommands,
  useCurrentSelection,
  useEditorView,
  useKeymap,
} from '@remirror/react';
import { type FormEvent, useCallback, useState } from 'react';
import { isAllSelection, isTextSelection } from 'remirror';
import { link, linkUnlink, pencilLine } from 'remirror/icons';
import { CommandButton } from './command-button.tsx';
import { withIcon } from './icon-toolbar.tsx';
import { ToolButton } from './tool-button.tsx';

/** Completes what people type, and refuses any scheme but the web's and mail. */
function toHref(address: string): string | undefined {
  if (/^(https?:\/\/|mailto:)\S+$/i.test(address)) return address;
  if (/^[^\s/:@]+@[^\s/:@]+$/.test(address)) return `mailto:${address}`;
  if (/^[\w-]+(\.[\w-]+)+(:\d+)?([/?#]\S*)?$/.test(address))
    return `https://${address}`;
}

export function LinkButton({ onEdit }: { onEdit: () => void }) {
  const active = useActive();
  const selection = useCurrentSelection();
  const canLink =
    (isTextSelection(selection) || isAllSelection(selection)) &&
    !active.code() &&
    !active.codeBlock();

  useKeymap(
    'Mod-k',
    useCallback(() => {
      if (canLink) onEdit();
      return true;
    }, [canLink, onEdit]),
  );

  return (
    <ToolButton
      {...withIcon(link, 'Link', 'Mod+K')}
      aria-pressed={active.link()}
      disabled={!canLink}
      onClick={onEdit}
    />
  );
}

/** Shows where the link at the cursor leads. */
export function LinkDetails({ onEdit }: { onEdit: () => void }) {
  const href = useAttrs(true).link()?.href;
  if (typeof href !== 'string') return null;

  return (
    <div role="toolbar" aria-label="This link">
      <a href={href} target="_blank" rel="noreferrer">
        {href}
      </a>
      <ToolButton
        {...withIcon(pencilLine, 'Edit the link')}
        onClick={onEdit}
      />
      <CommandButton
        {...withIcon(linkUnlink, 'Remove the link')}
        command={(chain) => chain.removeLink()}
      />
    </div>
  );
}

export function LinkForm({ onClose }: { onClose: () => void }) {
  const view = useEditorView();
  const chain = useChainedCommands();
  const current = useAttrs().link()?.href;
  const [address, setAddress] = useState(String(current ?? ''));
  const href = toHref(address.trim());
  const takeFocus = useCallback((input: HTMLInputElement | null) => {
    input?.focus();
    input?.select();
  }, []);

  function close() {
    view.focus();
    onClose();
  }

  function apply(event: FormEvent) {
    event.preventDefault();
    if (!href) return;
    if (!view.state.selection.empty) chain.updateLink({ href });
    else if (current) chain.selectLink().updateLink({ href });
    else chain.insertText(address.trim(), { marks: { link: { href } } });
    chain.run();
    close();
  }

  return (
    <form
      aria-label="Link"
      onSubmit={apply}
      onKeyDown={(event) => event.key === 'Escape' && close()}
    >
      <input
        ref={takeFocus}
        aria-label="Address"
        inputMode="url"
        placeholder="example.org/page"
        value={address}
        onChange={(event) => setAddress(event.target.value)}
      />
      <button type="submit" disabled={!href}>
        Apply
      </button>
      <button type="button" onClick={close}>
        Cancel
      </button>
    </form>
  );
}
