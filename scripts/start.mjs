// `npm start`: installs, builds and serves the site. Further arguments go to `octavo serve`.
import { attempt, install, run } from './run.mjs';

const pnpm = install();
run([...pnpm, 'turbo', 'run', 'build', '--output-logs=new-only']);
const { status } = attempt([
  process.execPath,
  'packages/cli/bin/octavo.js',
  'serve',
  'apps/site/dist',
  ...process.argv.slice(2),
]);
process.exit(status ?? 0);
