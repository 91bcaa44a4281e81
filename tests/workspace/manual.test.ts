import { join } from 'node:path';
import { expect, test } from 'vitest';
import { octavo, repository, scratch } from '../support/sites.ts';

test('the manual has no warnings', () => {
  const built = octavo('build', join(repository, 'docs'), '--strict', '--no-cache', '--out', join(scratch(), 'build'));
  expect(built).toMatchObject({ status: 0, stderr: '' });
});
