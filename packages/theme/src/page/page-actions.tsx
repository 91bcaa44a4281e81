import { encodeHref } from '@octavo/manifest';
import { type MouseEvent, type ReactElement, useState } from 'react';
import { classNames } from '../shared/class-names.ts';
import { COPIED_MS, copyText } from '../shared/clipboard.ts';
import { Link } from '../shared/link.tsx';
import { useTranslate } from '../shared/messages.tsx';
import type { RootProps } from '../shared/props.ts';

export interface PageActionsProps extends RootProps<'div'> {
  /** The address of the page as Markdown. */
  markdownPath?: string;
  editUrl?: string;
}

async function copyFile(href: string, button: Element) {
  const file = fetch(href).then((response) => (response.ok ? response.text() : Promise.reject()));
  try {
    // Safari allows copying only during the click, so it gets the promise of the text.
    const blob = file.then((text) => new Blob([text], { type: 'text/plain' }));
    blob.catch(() => {});
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    return true;
  } catch {
    return file.then(
      (text) => copyText(text, button),
      () => false,
    );
  }
}

/** Copies a page as Markdown, and leads to that and to its source. */
export function PageActions({ markdownPath, editUrl, className, ...props }: PageActionsProps): ReactElement | null {
  const t = useTranslate();
  const [copied, setCopied] = useState<boolean>();
  if (!markdownPath && !editUrl) return null;
  const href = markdownPath && encodeHref(markdownPath);
  const view = t('octavo.page.viewMarkdown', 'View as Markdown');
  const edit = t('octavo.page.edit', 'Edit');

  async function copy({ currentTarget }: MouseEvent) {
    setCopied(await copyFile(href ?? '', currentTarget));
    setTimeout(setCopied, COPIED_MS, undefined);
  }

  return (
    <div className={classNames('oc-page-actions', className)} {...props}>
      {href && (
        <>
          <span aria-live="polite">
            {copied !== undefined &&
              (copied ? t('theme.CodeBlock.copied', 'Copied') : t('octavo.code.copyFailed', 'Could not copy'))}
          </span>
          <button type="button" data-copied={copied || undefined} onClick={copy}>
            {t('octavo.page.copy', 'Copy page')}
          </button>
          <a className="oc-page-markdown" href={href} title={view}>
            <span>{view}</span>
          </a>
        </>
      )}
      {editUrl && (
        <Link className="oc-page-edit" href={editUrl} title={edit}>
          <span>{edit}</span>
        </Link>
      )}
    </div>
  );
}
