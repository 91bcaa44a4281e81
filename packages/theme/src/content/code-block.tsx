import { type CSSProperties, type ReactElement, type ReactNode, useLayoutEffect } from 'react';
import { classNames } from '../shared/class-names.ts';
import { markup } from '../shared/markup.ts';
import { useTranslate } from '../shared/messages.tsx';
import { type RootProps, useSharedRef } from '../shared/props.ts';
import { addCodeButtons } from './code-buttons.ts';

export interface CodeBlockProps extends RootProps<'figure', 'title'> {
  /** The code as text. It may also be given as the child. */
  code?: string;
  /** Highlighted markup for the inside of `<code>`. It wins over the text. */
  html?: string;
  language?: string;
  title?: ReactNode;
  numbered?: boolean;
  firstLine?: number;
  /** Docusaurus's spelling of `numbered` and, as a number, of `firstLine`. */
  showLineNumbers?: boolean | number;
  /** What followed the language on the fence. It is here for components that wrap this one. */
  metastring?: string;
  children?: ReactNode;
}

function renderText(source: ReactNode, numbered: boolean): ReactNode {
  const parts = [source].flat();
  if (!parts.every((part) => typeof part === 'string' || typeof part === 'number')) return source;
  const text = parts.join('').replace(/\n$/, '');
  if (!numbered) return text;
  return text.split('\n').map((line, number) => <span key={number} className="oc-line">{`${line}\n`}</span>);
}

export function CodeBlock({
  code,
  html,
  language,
  title,
  showLineNumbers,
  numbered = Boolean(showLineNumbers),
  firstLine = typeof showLineNumbers === 'number' ? showLineNumbers : 1,
  metastring: _,
  className,
  style,
  children,
  ref: outerRef,
  ...props
}: CodeBlockProps): ReactElement {
  const t = useTranslate();
  const ref = useSharedRef(outerRef);
  useLayoutEffect(() => {
    if (ref.current) addCodeButtons(ref.current, t);
  }, [ref, t]);
  return (
    <figure
      ref={ref}
      className={classNames('oc-code', className)}
      data-language={language}
      data-numbered={numbered ? '' : undefined}
      style={firstLine === 1 ? style : ({ '--oc-first-line': firstLine, ...style } as CSSProperties)}
      {...props}
    >
      {title && <figcaption>{title}</figcaption>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll long lines. */}
      <pre tabIndex={0}>
        {html === undefined ? <code>{renderText(code ?? children, numbered)}</code> : <code {...markup(html)} />}
      </pre>
    </figure>
  );
}
