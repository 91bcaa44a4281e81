import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openSiteFolder } from './site-folder.ts';
import { surveyCode } from './survey.ts';

function survey(files: Record<string, string>) {
  const dir = mkdtempSync(join(tmpdir(), 'octavo-survey-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
  return surveyCode(openSiteFolder(dir, {}), ['docs']);
}

test('wrappers are told from copies', () => {
  const { swizzles, unsupported } = survey({
    'src/theme/Navbar/index.js': "import Navbar from '@theme-original/Navbar';\nimport Ad from './Ad';",
    'src/theme/Navbar/Ad.js': '',
    'src/theme/Navbar/Content/index.js': "import { splitNavbarItems } from '@docusaurus/theme-common/internal';",
    'src/theme/SearchBar.js': "import Link from '@docusaurus/Link';",
    'src/theme/Footer/index.tsx': "import Links from '@theme/Footer/Links';\nexport default () => <Links />;",
    'src/theme/Footer/types.d.ts': '',
    'src/theme/DocSidebarItem/Link/index.js': '',
    'src/theme/TOC.js': "import TOC from '@theme-original/TOC';\nimport '../hook';",
    'src/hook.js': "\nimport { useTOCHighlight } from '@docusaurus/theme-common/internal';",
    'src/theme/prism-include-languages.js': '',
  });
  const obstacle = {
    specifier: '@docusaurus/theme-common/internal',
    member: 'useTOCHighlight',
    file: 'src/hook.js',
    line: 2,
  };
  expect(swizzles.map(({ name, isUsed, slot, obstacle }) => [name, isUsed, slot, obstacle])).toEqual([
    ['DocSidebarItem/Link', false, 'SidebarItem', undefined],
    ['Footer', false, 'Footer', undefined],
    ['Navbar/Content', false, 'Navbar', undefined],
    ['Navbar', true, 'Navbar', undefined],
    ['SearchBar', true, 'Search', undefined],
    ['TOC', false, 'TableOfContents', obstacle],
    ['prism-include-languages', false, undefined, undefined],
  ]);
  expect(unsupported).toEqual([]);
});

test('unsupported imports are listed by export, in the code that is used', () => {
  const { unsupported, packages } = survey({
    'src/pages/index.tsx': `import type { Config } from '@docusaurus/types';
import { Props } from '@theme/Gone';
import {
  useColorMode,
  usePrismTheme,
} from '@docusaurus/theme-common';
import Card from '@site/src/Card';
export default (props: Props & Config) => <Card a={useColorMode()} b={usePrismTheme()} />;`,
    'src/Card.jsx': "import clsx from 'clsx';\nconst chart = require('@charts/bar/light');",
    'src/Unused.jsx': "import Unused from '@theme/Unused';",
    'docs/a.mdx': "# A\n\n```js\nimport Sample from '@theme/Sample';\n```\n\nimport Zoom from '@theme/Zoom';\n",
  });
  expect(unsupported).toEqual([
    { specifier: '@docusaurus/theme-common', member: 'usePrismTheme', file: 'src/pages/index.tsx', line: 5 },
    { specifier: '@theme/Zoom', file: 'docs/a.mdx', line: 7 },
  ]);
  expect(packages).toEqual([{ name: '@charts/bar', file: 'src/Card.jsx', line: 2 }]);
});
