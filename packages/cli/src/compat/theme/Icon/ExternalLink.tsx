import type { ComponentProps, ReactElement } from 'react';

export default function IconExternalLink({
  width = 13.5,
  height = 13.5,
  ...props
}: ComponentProps<'svg'>): ReactElement {
  return (
    <svg
      aria-hidden
      viewBox="0 0 16 16"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.5"
      {...{ width, height }}
      {...props}
    >
      <path d="M5 3h8v8M13 3 3 13" />
    </svg>
  );
}
