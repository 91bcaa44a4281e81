import { defineConfig } from 'tsdown';

export default defineConfig({
  // Beside the commands, these are the modules that are loaded by file name: by a thread, or by Vite.
  entry: [
    'src/{main,octavoc,bundle/prebuild}.ts',
    'src/{build,plugins/markdown}/worker.ts',
    'src/plugins/{site-worker,types}.ts',
    'src/{app,compat}/**/*.{ts,tsx}',
    '!**/*.{d,test}.*',
  ],
  platform: 'node',
  fixedExtension: false,
  unbundle: true,
  dts: { entry: ['src/app/default-app.tsx', 'src/plugins/types.ts'] },
  deps: { neverBundle: [/^octavo:/] },
});
