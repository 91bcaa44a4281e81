import { writeFileSync } from 'node:fs';
import { bundle } from 'lightningcss';
import { defineConfig } from 'tsdown';

const version = (major: number, minor = 0) => (major << 16) | (minor << 8);
const targets = { chrome: version(111), firefox: version(121), safari: version(16, 4) };

function buildStyles() {
  for (const name of ['styles.css', 'base.css', 'infima.css', 'api.css']) {
    writeFileSync(`dist/${name}`, bundle({ filename: `src/styles/${name}`, targets }).code);
  }
}

export default defineConfig({
  entry: ['src/index.ts', 'src/site/index.ts', 'src/api/index.tsx', 'src/mermaid/index.tsx'],
  platform: 'neutral',
  unbundle: true,
  dts: true,
  // The app's bundler loads a style sheet with the code that imports it.
  deps: { neverBundle: [/\.css$/] },
  hooks: { 'build:done': buildStyles },
});
