import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: ['src/index.ts', 'src/client/index.tsx', 'src/server/index.ts'],
  platform: 'neutral',
  unbundle: true,
  dts: true,
});
