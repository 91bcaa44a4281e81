import type { Plugin } from 'vite';

const CLASS_COMPONENT = /^var (\w+) = class extends React\d*\.Component \{$.*?^\};(\n\1\.contextType = \w+;)?/gms;

/**
 * Lets the bundler drop the router's components and contexts from a site that does not use them. The router makes
 * and names them as it loads, which counts as a side effect, and so every page would carry them and all that they use.
 */
export const shakeableRouter: Plugin = {
  name: 'octavo:shakeable-router',
  apply: 'build',
  transform: {
    filter: { id: /\/react-router\/dist\// },
    handler: (code) =>
      code
        .replace(/^(var \w+ = )(React\d*\.(?:forwardRef|memo|createContext)\()/gm, '$1/* @__PURE__ */ $2')
        .replace(CLASS_COMPONENT, 'var $1 = /* @__PURE__ */ (() => { $& return $1; })();')
        .replace(/^\w+\.displayName = "\w+";$/gm, ''),
  },
};
