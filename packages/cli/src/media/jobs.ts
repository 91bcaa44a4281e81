import { messageOf } from '../errors.ts';
import type { MediaJob, MediaResult } from '../service/protocol.ts';
import { describePackage } from './packages.ts';

/** Does what the compiler asks of an optional package. */
export async function runMediaJob({ siteDir, ...job }: MediaJob): Promise<MediaResult> {
  try {
    return describePackage(siteDir, job.package ?? '');
  } catch (thrown) {
    return { error: messageOf(thrown) };
  }
}
