import { type ReactNode, use } from 'react';
import { Originals } from '../swizzles/originals.ts';

export default function MDXContent({ children }: { children?: ReactNode }): ReactNode {
  return use(Originals).MDXContent?.({ children }) ?? children;
}
