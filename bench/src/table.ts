export interface Row {
  label: string;
  value: string;
  /** The target that the row is held against, if it has one. */
  target?: { text: string; isMet: boolean };
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

const COMPARISONS = {
  'at most': (value: number, bound: number) => value <= bound,
  'at least': (value: number, bound: number) => value >= bound,
  below: (value: number, bound: number) => value < bound,
};

export function ratio(label: string, value: number, target?: [keyof typeof COMPARISONS, number]): Row {
  return {
    label,
    value: value.toFixed(value < 1 ? 3 : 2),
    target: target && { text: target.join(' '), isMet: COMPARISONS[target[0]](value, target[1]) },
  };
}

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;

export function printRows(heading: string, rows: Row[]): void {
  const width = Math.max(...rows.map(({ label }) => label.length));
  console.log(`\n${heading}`);
  for (const { label, value, target } of rows) {
    const verdict = target ? `   ${target.isMet ? 'met' : 'MISSED'}: ${target.text}` : '';
    console.log(`  ${label.padEnd(width)}   ${value}${verdict}`);
  }
}
