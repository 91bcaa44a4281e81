import type { ReactElement } from 'react';

const STYLES = {
  full: { year: 'numeric', month: 'long', day: 'numeric' },
  day: { month: 'short', day: 'numeric' },
} as const;

const formats = new Map<string, Intl.DateTimeFormat>();

interface DateTextProps {
  date: string;
  locale?: string;
  format?: keyof typeof STYLES;
}

/** A date in UTC, so that it reads the same in every time zone. */
export function DateText({ date, locale = 'en', format = 'full' }: DateTextProps): ReactElement {
  const key = `${format} ${locale}`;
  const formatter = formats.get(key) ?? new Intl.DateTimeFormat(locale, { ...STYLES[format], timeZone: 'UTC' });
  formats.set(key, formatter);
  // The server's locale data may be older or newer than the browser's.
  return (
    <time dateTime={date} suppressHydrationWarning>
      {formatter.format(new Date(date))}
    </time>
  );
}
