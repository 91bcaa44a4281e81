import type { ReactElement } from 'react';

const STYLES = {
  full: { year: 'numeric', month: 'long', day: 'numeric' },
  day: { month: 'short', day: 'numeric' },
  year: { year: 'numeric' },
} as const;

const formats = new Map<string, Intl.DateTimeFormat>();

interface DateTextProps {
  date: string;
  locale?: string;
  format?: keyof typeof STYLES;
}

/** A date in UTC, so that it reads the same in every time zone. */
export function formatDate({ date, locale = 'en', format = 'full' }: DateTextProps): string {
  const key = `${format} ${locale}`;
  const formatter = formats.get(key) ?? new Intl.DateTimeFormat([locale, 'en'], { ...STYLES[format], timeZone: 'UTC' });
  formats.set(key, formatter);
  return formatter.format(new Date(date));
}

export function DateText(props: DateTextProps): ReactElement {
  // The server's locale data may be older or newer than the browser's.
  return (
    <time dateTime={props.date} suppressHydrationWarning>
      {formatDate(props)}
    </time>
  );
}
