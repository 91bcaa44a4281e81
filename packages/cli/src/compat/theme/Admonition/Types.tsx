import { Admonition, type AdmonitionProps } from '@octavo/theme';
import type { ComponentType } from 'react';

const AdmonitionTypes: Record<string, ComponentType<AdmonitionProps>> = Object.fromEntries(
  ['note', 'tip', 'info', 'warning', 'danger'].map((type) => [
    type,
    (props: AdmonitionProps) => <Admonition {...props} type={type} />,
  ]),
);

export default AdmonitionTypes;
