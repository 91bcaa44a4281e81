const ID = 'oc-errors';

const STYLE = `
  box-sizing: border-box; width: min(64rem, 94vw); max-height: 86vh; margin: 7vh auto auto; padding: 1.25rem 1.5rem;
  border: 0; border-top: 4px solid #ff6b6b; border-radius: 8px; outline: 0; background: #1b1b1f; color: #f0f0f3;
  box-shadow: 0 0 0 100vmax rgb(0 0 0 / 0.55); font: 14px/1.6 ui-monospace, Menlo, Consolas, monospace;`;
const LINE_COLORS: [RegExp, string][] = [
  [/^\S.*: error: /, '#ff9b9b'],
  [/^\S.*: warning: /, '#f2cc60'],
  [/^ {2}hint: /, '#9ecbff'],
];

/** Shows the compiler's report over the page, or takes it away if it is empty. Escape closes it too. */
export function showErrors({ report }: { report: string }): void {
  document.getElementById(ID)?.remove();
  if (!report) return;
  const dialog = Object.assign(document.createElement('dialog'), { id: ID, role: 'alertdialog' });
  dialog.ariaLabel = 'The site has errors';
  dialog.style.cssText = STYLE;
  for (const text of report.trimEnd().split('\n')) {
    const line = dialog.appendChild(document.createElement('div'));
    line.textContent = `${text}\n`;
    line.style.cssText = 'white-space: pre-wrap; overflow-wrap: anywhere';
    line.style.color = LINE_COLORS.find(([pattern]) => pattern.test(text))?.[1] ?? '';
  }
  document.body.appendChild(dialog).showModal();
}
