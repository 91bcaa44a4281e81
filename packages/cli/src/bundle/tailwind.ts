// Runs a site's Tailwind on the sheets that ask for it, where neither a PostCSS configuration nor a plugin does.
import postcss, { type AcceptedPlugin, type AtRule, type Plugin as PostcssPlugin } from 'postcss';
import { loadEntry, resolveEntry } from '../plugins/entry.ts';
import type { InputLog } from './input-log.ts';
import { logSettings } from './postcss-config.ts';

/** Tailwind 4 has its PostCSS plugin in a package of its own. */
const PACKAGES = ['@tailwindcss/postcss', 'tailwindcss'];

const ADVICE = `Install "tailwindcss" in the site's folder and, for Tailwind 4, "@tailwindcss/postcss"`;

/** It must come after the site's own plugins, and finds nothing to do if one of them is Tailwind. */
export function unconfiguredTailwind(siteDir: string, log?: InputLog): PostcssPlugin {
  return {
    postcssPlugin: 'octavo:tailwind',
    async Once(root, { result }) {
      let directive: AtRule | undefined;
      root.walkAtRules(/^(tailwind|apply)$/, (rule) => {
        if (!rule.params.startsWith('--')) directive ??= rule;
      });
      if (!directive || result.opts.from?.includes('/node_modules/')) return;
      for (const name of PACKAGES) log?.add('package', siteDir, name);
      const name = PACKAGES.find((candidate) => resolveEntry(candidate, siteDir));
      if (!name) throw directive.error(`@${directive.name} needs Tailwind. ${ADVICE}`);
      if (log) logSettings(siteDir, log);
      // Tailwind looks for its settings and the site's classes from the working folder.
      process.chdir(siteDir);
      const { plugin } = await loadEntry(name, siteDir);
      const { messages } = await postcss(plugin() as AcceptedPlugin).process(root, result.opts);
      result.messages.push(...messages);
    },
  };
}
