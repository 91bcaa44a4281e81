import type { Plugin } from 'vite';

/**
 * Lets the bundler drop the router's `Link`, `NavLink` and `Form` from a site that uses none of them. The router makes
 * and names them as it loads, which counts as a side effect, and so every page would carry them and all that they use.
 */
export const shakeableRouter: Plugin = {
  name: 'octavo:shakeable-router',
  apply: 'build',
  transform: {
    filter: { id: /\/react-router\/dist\// },
    handler: (code) =>
      code
        .replace(/^(var \w+ = )(React\d*\.(?:forwardRef|memo)\()/gm, '$1/* @__PURE__ */ $2')
        .replace(/^\w+\.displayName = "\w+";$/gm, ''),
  },
};
