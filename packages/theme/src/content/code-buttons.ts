import type { Translate } from '@octavo/manifest';
import { COPIED_MS, copyText } from '../shared/clipboard.ts';

let overflowWatcher: ResizeObserver | undefined;

function createButton(className: string, label: string): HTMLButtonElement {
  const button = Object.assign(document.createElement('button'), { type: 'button', className, title: label });
  button.setAttribute('aria-label', label);
  return button;
}

const loadCommands = () => import('./commands.ts').catch(() => undefined);

async function copy(code: HTMLElement): Promise<boolean> {
  const language = code.closest<HTMLElement>('.oc-code')?.dataset.language;
  const kept = [...code.childNodes].filter((line) => line.nodeName !== 'DEL');
  const shown = kept
    .map((line) => line.textContent)
    .join('')
    .replace(/\n$/, '');
  return copyText((await loadCommands())?.commandsIn(shown, language) ?? shown, code);
}

async function onClick({ target }: MouseEvent) {
  const button = (target as Element).closest?.('.oc-code-buttons button');
  const figure = button?.closest('.oc-code');
  const code = figure?.querySelector('code');
  if (!button || !figure || !code) return;
  if (button.matches('.oc-code-wrap')) {
    button.setAttribute('aria-pressed', String(figure.toggleAttribute('data-wrapped')));
    return;
  }
  const status = figure.querySelector<HTMLElement>('[role=status]');
  const copied = await copy(code);
  status?.replaceChildren(status.dataset[copied ? 'success' : 'failure'] ?? '');
  button.toggleAttribute('data-copied', copied);
  setTimeout(() => {
    status?.replaceChildren();
    button.removeAttribute('data-copied');
  }, COPIED_MS);
}

function markOverflow(entries: ResizeObserverEntry[]) {
  const blocks = entries.map(({ target }) => ({ target, overflows: target.scrollWidth > target.clientWidth }));
  for (const { target, overflows } of blocks) {
    if (target.isConnected) target.parentElement?.toggleAttribute('data-overflows', overflows);
    else overflowWatcher?.unobserve(target);
  }
}

/** Gives a code block its copy and wrap buttons. They need JavaScript, so no page's HTML carries them. */
export function addCodeButtons(figure: Element, t: Translate): void {
  const pre = figure.querySelector('pre');
  if (!pre || figure.querySelector('.oc-code-buttons')) return;
  const status = document.createElement('span');
  status.setAttribute('role', 'status');
  status.dataset.success = t('theme.CodeBlock.copied', 'Copied');
  status.dataset.failure = t('octavo.code.copyFailed', 'Could not copy');
  const wrap = createButton('oc-code-wrap', t('theme.CodeBlock.wordWrapToggle', 'Toggle word wrap'));
  wrap.setAttribute('aria-pressed', 'false');
  const buttons = Object.assign(document.createElement('div'), { className: 'oc-code-buttons' });
  buttons.append(
    status,
    wrap,
    createButton('oc-code-copy', t('theme.CodeBlock.copyButtonAriaLabel', 'Copy code to clipboard')),
  );
  pre.after(buttons);
  // Browsers allow copying only just after a click, so its code is fetched as the reader comes near.
  for (const type of ['pointerenter', 'focusin']) figure.addEventListener(type, loadCommands, { once: true });

  document.addEventListener('click', onClick);
  overflowWatcher ??= new ResizeObserver(markOverflow);
  overflowWatcher.observe(pre);
}
