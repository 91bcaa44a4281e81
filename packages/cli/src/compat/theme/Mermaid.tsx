import { useColorMode } from '@octavo/layout';
import { Mermaid, type MermaidProps } from '@octavo/theme/mermaid';
import type { ReactElement } from 'react';

/** `value` is Docusaurus's name for `code`. */
export default function SiteMermaid({
  value = '',
  ...props
}: Partial<MermaidProps> & { value?: string }): ReactElement {
  return <Mermaid code={value} colorMode={useColorMode().colorMode} {...props} />;
}
