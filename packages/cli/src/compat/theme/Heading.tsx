import { translate } from '@octavo/manifest';
import type { ComponentProps, ReactElement } from 'react';

interface Props extends ComponentProps<'h1'> {
  as: 'h1' | 'h2' | 'h3' | 'h4' | 'h5' | 'h6';
}

/** Has the markup of a compiled heading. */
export default function Heading({ as: Tag, id, children, ...props }: Props): ReactElement {
  if (Tag === 'h1' || !id) return <Tag {...props}>{children}</Tag>;
  const label = translate('theme.common.headingLinkTitle', 'Link to {heading}', {
    heading: typeof children === 'string' ? children : id,
  });
  return (
    <Tag id={id} {...props}>
      {children}
      {/* biome-ignore lint/a11y/useAnchorContent: it has a label, and CSS draws its sign. */}
      <a className="oc-hash" href={`#${id}`} aria-label={label} />
    </Tag>
  );
}
