// For `npm install git+…`, npm clones the repository into its cache, runs this there, and packs what it then finds.
// So this turns that clone into the package that `npm run pack` makes. In any other checkout it does nothing.
import { realpathSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { buildPackages, checkTools, root } from './run.mjs';

if (realpathSync(root).includes(`${sep}_cacache${sep}tmp${sep}`)) {
  checkTools();
  // npm has filled it, and pnpm wants it for itself.
  rmSync(join(root, 'node_modules'), { recursive: true, force: true });
  buildPackages();
  const { THIS_PLATFORM } = await import('./packing/compilers.mjs');
  const { stageCommand } = await import('./packing/stage.mjs');
  stageCommand(root, [THIS_PLATFORM]);
}
