import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: ['src/index.ts', 'src/page/index.ts'],
  platform: 'neutral',
  unbundle: true,
  dts: true,
  // The app's bundler loads each style sheet with the code that imports it.
  deps: { neverBundle: [/\.css$/] },
  copy: [{ from: 'src/**/*.css', flatten: false }],
});
