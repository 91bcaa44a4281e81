import { packageOf } from '../bundle/specifiers.ts';
import type { ConfigSource } from './config-source.ts';
import { readsBehind, type VariableRead } from './environment.ts';
import type { Report } from './report.ts';
import { stubSource } from './stub.ts';

export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A value that may be one item, a list or nothing, as a list without the entries that a condition switched off. */
export function listOf(value: unknown): unknown[] {
  return (Array.isArray(value) ? value : [value]).filter(Boolean);
}

/** Drops the keys with nothing in them, and the object itself if none is left. */
export function compact(data: Data): Data | undefined {
  const entries = Object.entries(data).filter(([, value]) => value !== undefined && !isEmptyList(value));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

const isEmptyList = (value: unknown) => Array.isArray(value) && value.length === 0;

/** Copies what YAML can hold, and reports the rest. */
export function toData(value: unknown, path: string, report: Report, place?: string): unknown {
  const missing = stubSource(value);
  if (missing || typeof value === 'function' || value instanceof RegExp) {
    const remark = missing ? `install ${packageOf(missing) ?? missing}, and import again` : 'it is code, not data';
    report.add('setting', path, remark, place);
    if (missing) report.need(missing);
    return undefined;
  }
  if (value instanceof Date || value instanceof URL) return value.toJSON();
  if (Array.isArray(value)) {
    return value.map((item, i) => toData(item, `${path}[${i}]`, report, place)).filter((item) => item !== undefined);
  }
  if (!isData(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, toData(item, `${path}.${key}`, report, place)]),
  );
}

/** Whether YAML can hold all of a value. */
export function isPlain(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(isPlain);
  if (isData(value))
    return ['Object', undefined].includes(value.constructor?.name) && Object.values(value).every(isPlain);
  return typeof value !== 'function' && !stubSource(value);
}

/** What all the settings of a configuration share. */
export interface Origin {
  report: Report;
  /** Absent for a site that has only sidebars. */
  source?: ConfigSource;
  reads: VariableRead[];
  /** The paths of the settings that each read has a part in. */
  frozen: Map<VariableRead, string[]>;
  /** The modules of the plugins, and the keys of `markdown`, that lack a package. */
  untried: Set<string>;
}

/** An object in a Docusaurus configuration. Each key that no converter takes from it is reported as not carried over. */
export class Settings {
  readonly origin: Origin;
  readonly report: Report;
  readonly #value: unknown;
  readonly #path: string;
  readonly #left: Map<string, unknown>;
  readonly #parts: Settings[] = [];

  constructor(value: unknown, path: string, origin: Origin) {
    this.origin = origin;
    this.report = origin.report;
    this.#value = value;
    this.#path = path;
    this.#left = new Map(isData(value) ? Object.entries(value) : []);
    if (typeof value === 'function') toData(value, path, this.report, this.placeOf());
  }

  pathOf(key: string): string {
    return this.#path ? `${this.#path}.${key}` : key;
  }

  /** The file and line of a key, or else of the object. */
  placeOf(key = ''): string | undefined {
    const { source } = this.origin;
    return source?.placeOf(source.propertyOf(this.#value, key) ?? source.originOf(this.#value));
  }

  /** Takes a value as it is, code included. */
  take(key: string): unknown {
    const value = this.#left.get(key);
    this.#left.delete(key);
    return value;
  }

  data(key: string): unknown {
    const { source, reads, frozen } = this.origin;
    const property = source?.propertyOf(this.#value, key);
    for (const read of source && property ? readsBehind(source, property.value, reads) : []) {
      frozen.set(read, [...(frozen.get(read) ?? []), this.pathOf(key)]);
    }
    return toData(this.take(key), this.pathOf(key), this.report, this.placeOf(key)) ?? undefined;
  }

  /** Takes the keys that mean the same in octavo.yaml. */
  pick(...keys: string[]): Data {
    return Object.fromEntries(keys.map((key) => [key, this.data(key)]));
  }

  /** Takes all the keys that are left, but those given. */
  rest(...others: string[]): Data {
    return this.pick(...[...this.#left.keys()].filter((key) => !others.includes(key)));
  }

  /** Takes keys that tune Docusaurus's own machinery, or ask for what Octavo always does. */
  needless(...keys: string[]): void {
    for (const key of keys) this.#left.delete(key);
  }

  /** Takes the keys that have these values, which are Octavo's only ones. */
  usual(values: Data): void {
    for (const [key, value] of Object.entries(values)) if (this.#left.get(key) === value) this.#left.delete(key);
  }

  /** Reports a key, with the reason why it cannot be carried over. */
  refuse(key: string, reason: string): void {
    this.#left.delete(key);
    this.report.add('setting', this.pathOf(key), reason, this.placeOf(key));
  }

  part(key: string): Settings {
    return this.adopt(this.take(key), this.pathOf(key));
  }

  parts(key: string): Settings[] {
    return listOf(this.take(key)).map((item, i) => this.adopt(item, `${this.pathOf(key)}[${i}]`));
  }

  /** Wraps a nested object, whose unused keys are reported along with this one's. */
  adopt(value: unknown, path: string): Settings {
    const part = new Settings(value, path, this.origin);
    this.#parts.push(part);
    return part;
  }

  reportLeftovers(): void {
    for (const [key, value] of this.#left) {
      if (value === undefined || isEmptyList(value)) continue;
      this.report.add('setting', this.pathOf(key), undefined, this.placeOf(key));
    }
    for (const part of this.#parts) part.reportLeftovers();
  }
}
