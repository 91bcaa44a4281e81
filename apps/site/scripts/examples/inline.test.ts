import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { inline } from './inline.ts';

test('an example takes in each of its parts once, and their imports are merged', () => {
  const files = {
    'main.tsx':
      "import type { A, C } from 'p';\nimport { x } from './x.ts';\nimport { y } from './y.ts';\n\nexport default x + y;\n",
    'x.ts': "import { A, b as c } from 'p';\nimport { y } from './y.ts';\n\n/** X. */\nexport const x = y;\n",
    'y.ts': "import data from 'a.json';\nimport 'look.css';\n\nexport const y = data;\n",
  };
  expect(inline('main.tsx', (file) => files[basename(file)]).replace(/^\/\/.*/m, '// …')).toBe(
    `import data from 'a.json';
import 'look.css';
import { A, b as c, type C } from 'p';

export default x + y;

// …

const y = data;

/** X. */
const x = y;
`,
  );
});
