import { packageOf } from '../bundle/specifiers.ts';

/** What is left to do, worst first. */
const TASKS = {
  error: 'Mend what stops the build',
  package: 'Install the packages that are missing',
  url: 'Add a page or a redirect for each URL that is lost',
  plugin: 'Replace the plugins that do not run, or do without them and their pages',
  module: 'Replace the imports that have no equivalent',
  swizzled: 'Redo the swizzles that were set aside',
  frozen: 'Check the values that came from the environment, and are now fixed',
  setting: 'Check the settings that were not carried over',
  warning: 'Read the warnings of "octavo build"',
  style: "Restyle what has no effect, with the theme's --oc-* variables and oc- classes",
} as const;

/** A `note` tells of something that was carried over in another form. */
export type Topic = keyof typeof TASKS | 'note';

export interface Finding {
  name: string;
  remark?: string;
  /** `file:line`, or a file. */
  place?: string;
}

export interface Section {
  heading: string;
  findings: Finding[];
  topic: Topic;
}

/** Gathers all that an import could not carry over. */
export class Report {
  readonly #topics = new Map<Topic, Map<string, Finding>>();

  add(topic: Topic, name: string, remark?: string, place?: string): void {
    const findings = this.#topics.get(topic) ?? new Map<string, Finding>();
    const key = topic === 'package' ? name : `${name} ${place}`;
    if (!findings.has(key)) findings.set(key, { name, remark, place });
    this.#topics.set(topic, findings);
  }

  /** Takes back what has proved to be no matter. */
  withdraw(topic: Topic, isSettled: (finding: Finding) => boolean): void {
    const findings = this.#topics.get(topic);
    for (const [key, finding] of findings ?? []) if (isSettled(finding)) findings?.delete(key);
  }

  /** Asks for the package of a specifier to be installed. */
  need(specifier: string, place?: string): void {
    this.add('package', packageOf(specifier) ?? specifier, undefined, place);
  }

  findings(topic: Topic): Finding[] {
    return [...(this.#topics.get(topic)?.values() ?? [])];
  }

  tasks(): Section[] {
    return Object.entries(TASKS)
      .map(([topic, heading]) => ({ topic: topic as Topic, heading, findings: this.findings(topic as Topic) }))
      .filter(({ findings }) => findings.length > 0);
  }
}
