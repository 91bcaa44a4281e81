const HEADINGS = {
  setting: 'Settings that were not carried over',
  plugin: 'Plugins and themes, which Octavo does not run',
  markdown: 'Remark and rehype plugins, which are not carried over (name them in octavo.yaml)',
  swizzled: 'Swizzled files that are not used (override a slot instead)',
  module: 'Imported modules that have no equivalent',
  standIn: 'Infima classes and variables in use, which infima.css stands in for',
  class: 'Infima and Docusaurus classes in use, which mean nothing here',
  variable: 'CSS variables that have no effect (the theme has --oc-* variables)',
} as const;

export type Topic = keyof typeof HEADINGS;

/** Gathers, by name, all that an import could not carry over. */
export class Report {
  readonly #topics = new Map<Topic, Map<string, string | undefined>>();

  /** If a name is added twice, its first remark is kept. */
  add(topic: Topic, name: string, remark?: string): void {
    const entries = this.#topics.get(topic) ?? new Map();
    if (!entries.has(name)) entries.set(name, remark);
    this.#topics.set(topic, entries);
  }

  has(topic: Topic): boolean {
    return this.#topics.has(topic);
  }

  toString(): string {
    const sections = Object.entries(HEADINGS).flatMap(([topic, heading]) => {
      const entries = [...(this.#topics.get(topic as Topic) ?? [])];
      const lines = entries.map(([name, remark]) => `  ${name}${remark ? ` (${remark})` : ''}`);
      return lines.length > 0 ? [[`${heading}:`, ...lines].join('\n')] : [];
    });
    return sections.join('\n\n') || 'Everything was carried over.';
  }
}
