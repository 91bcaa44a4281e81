import { type CodeBlockProps, CodeBlock as ThemeCodeBlock } from '@octavo/theme';
import { type ReactNode, use } from 'react';
import { Originals } from '../swizzles/originals.ts';

/** A wrapper is part of every page, so its original does without the highlighter. */
export default function CodeBlock(props: CodeBlockProps): ReactNode {
  return use(Originals).CodeBlock?.({ ...props }) ?? <ThemeCodeBlock {...props} />;
}
