import type { Site } from '@octavo/manifest';
import { scriptContent } from './html.ts';
import { INLINE_SCRIPT } from './inline-script.ts';

/** Scripts of any other type are data, which a policy does not restrict. */
const RUNS = /^(|module|importmap|speculationrules|(text|application)\/(java|ecma)script)$/i;

async function hashSource(code: string) {
  // An HTML parser turns every line ending into a line feed before the hash is taken.
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(code.replace(/\r\n?/g, '\n')));
  return `'sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}'`;
}

/**
 * A Content-Security-Policy under which a site works. It allows the site's own script files, the inline script, and the
 * scripts and sources in its configuration. It leaves images, styles, frames and requests open, since content may name any.
 */
export async function contentSecurityPolicy(site: Site): Promise<string> {
  const sources = new Set([
    "'self'",
    await hashSource(INLINE_SCRIPT),
    ...(site.contentSecurityPolicy?.scriptSources ?? []),
  ]);
  const { headTags = [], preBodyTags = [], postBodyTags = [] } = site;
  for (const { tagName, attributes = {}, innerHTML } of [...headTags, ...preBodyTags, ...postBodyTags]) {
    if (tagName !== 'script' || !RUNS.test(attributes.type ?? '')) continue;
    const origin = /^(?:(https?:\/\/)|\/\/)([^\s/?#;,']+)/i.exec(attributes.src ?? '');
    if (origin) sources.add((origin[1] ?? '') + origin[2]);
    else if (innerHTML) sources.add(await hashSource(scriptContent(innerHTML)));
  }
  // Browsers ignore 'unsafe-inline' beside a hash.
  const allowed = [...sources].filter((source) => !(sources.has("'unsafe-inline'") && source.startsWith("'sha")));
  return `script-src ${allowed.join(' ')}; object-src 'none'; base-uri 'self'`;
}
