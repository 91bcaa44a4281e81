import { writeFileSync } from 'node:fs';
import { bundle } from 'lightningcss';
import { defineConfig } from 'tsdown';

const version = (major: number, minor = 0) => (major << 16) | (minor << 8);
const targets = { chrome: version(111), firefox: version(121), safari: version(16, 4) };

function buildStyles() {
  for (const name of ['styles.css', 'base.css', 'infima.css']) {
    writeFileSync(`dist/${name}`, bundle({ filename: `src/styles/${name}`, targets }).code);
  }
}

export default defineConfig({
  entry: ['src/index.ts', 'src/site/index.ts', 'src/mermaid/index.tsx'],
  platform: 'neutral',
  unbundle: true,
  dts: true,
  hooks: { 'build:done': buildStyles },
});
