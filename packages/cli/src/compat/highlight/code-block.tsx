import { CodeBlock, type CodeBlockProps } from '@octavo/theme';
import { type ComponentType, type ReactElement, useMemo } from 'react';
import { highlight } from './html.ts';
import { markedLines } from './lines.ts';

export interface Props extends CodeBlockProps {
  /** The component that shows the highlighted code. */
  as?: ComponentType<CodeBlockProps>;
}

function compile(source: string, language: string | undefined, metastring: string, numbered: boolean) {
  const { text, marked } = markedLines(source, metastring);
  const html = highlight(text, language?.toLowerCase());
  if (!numbered && !marked.includes(true)) return { code: text, html };
  const toLine = (line: string, index: number) =>
    `<span class="oc-line${marked[index] ? ' oc-marked' : ''}">${line}\n</span>`;
  return { code: text, html: html.split('\n').map(toLine).join('') };
}

export default function Highlighted({ as: Block = CodeBlock, ...props }: Props): ReactElement {
  const { children, code = children, html, className = '', metastring = '' } = props;
  const language = props.language ?? /\blanguage-(\S+)/.exec(className)?.[1];
  const title = props.title ?? /\btitle=(["'])(.*?)\1/.exec(metastring)?.[2];
  const numbered = props.numbered ?? Boolean(props.showLineNumbers ?? metastring.includes('showLineNumbers'));
  const parts = [code].flat();
  const isText = html === undefined && parts.every((part) => ['string', 'number'].includes(typeof part));
  const source = isText ? parts.join('') : undefined;
  const compiled = useMemo(
    () => source !== undefined && { ...compile(source, language, metastring, numbered), children: undefined },
    [source, language, metastring, numbered],
  );
  return <Block {...props} {...{ language, title, numbered }} {...compiled} />;
}
