import { messageOf } from '../../errors.ts';
import type { PluginMessage, RewriteJob } from '../../service/protocol.ts';

/** Tells what went wrong while the plugin with that index, if any, worked on a file. */
export function failureOf(job: RewriteJob, index: number, thrown: unknown, hint?: string): PluginMessage {
  const module = job.plugins[index]?.module;
  // Only the message of a vfile has its place in the page.
  const { reason, line, column } = Object(thrown);
  const place = reason && Number.isInteger(line) && Number.isInteger(column) ? { line, column } : {};
  const subject = module
    ? `the plugin "${module}" failed on ${job.name}`
    : `${job.name} cannot be read for its plugins`;
  return {
    message: `${subject}: ${messageOf(thrown)}`,
    hint:
      hint ?? (module ? 'Mend the page or the plugin, or take the plugin out of octavo.yaml.' : 'Make it valid MDX.'),
    fatal: true,
    file: job.name,
    ...place,
  };
}
