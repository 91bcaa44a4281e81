import type Katex from 'katex';
import { messageOf } from '../errors.ts';
import type { Formula, Typeset } from '../service/protocol.ts';
import { loadPackage } from './packages.ts';

/** Typesets the formulas of one file, in which a `\gdef` holds for those that follow. */
export function typeset(siteDir: string, formulas: Formula[], macros: Record<string, string> = {}): Typeset[] {
  const katex = loadPackage<typeof Katex>(siteDir, 'katex');
  loadPackage(siteDir, 'katex', '/contrib/mhchem');
  return formulas.map(({ tex, display }) => {
    try {
      return { html: katex.renderToString(tex, { displayMode: display, macros, strict: false }) };
    } catch (thrown) {
      const { rawMessage = messageOf(thrown), position = 0 } = Object(thrown);
      return { error: rawMessage, offset: Buffer.byteLength(tex.slice(0, position)) };
    }
  });
}
