import { type AdmonitionProps, Admonition as ThemeAdmonition } from '@octavo/theme';
import type { ReactElement } from 'react';
import { swizzled } from '../swizzles/originals.ts';

export default function Admonition(props: AdmonitionProps): ReactElement {
  const { type = 'note' } = props;
  const types = swizzled.admonitionTypes ?? {};
  const Type = Object.hasOwn(types, type) ? types[type] : undefined;
  return Type ? <Type {...props} /> : <ThemeAdmonition {...props} />;
}
