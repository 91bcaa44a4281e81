import { messageOf } from '../errors.ts';
import type { Job, Result } from '../service/protocol.ts';
import { drawCard } from './card.ts';
import { typeset } from './formulas.ts';
import { convert } from './image.ts';
import { describePackages } from './packages.ts';

/** Does what the compiler asks of an optional package. */
export async function runMediaJob({ siteDir, ...job }: Job): Promise<Result> {
  try {
    if (job.formulas) return { formulas: typeset(siteDir, job.formulas, job.macros) };
    if (job.image) return { content: (await convert(siteDir, job.image)).toString('base64') };
    if (job.card) return { content: (await drawCard(siteDir, job.card)).toString('base64') };
    return describePackages(siteDir, job.packages ?? []);
  } catch (thrown) {
    return { error: messageOf(thrown) };
  }
}
