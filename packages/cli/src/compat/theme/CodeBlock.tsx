import type { ReactElement } from 'react';
import Highlighted, { type Props } from '../highlight/code-block.tsx';
import { swizzled } from '../swizzles/originals.ts';

export default function CodeBlock(props: Props): ReactElement {
  return <Highlighted {...props} as={swizzled.CodeBlock as Props['as']} />;
}
