import { expect, test } from 'vitest';
import { contentSecurityPolicy } from './policy.ts';

const sourcesWith = async (...scriptSources) =>
  /script-src (.*?);/.exec(await contentSecurityPolicy({ contentSecurityPolicy: { scriptSources } }))[1].split(' ');

test("the policy has the site's extra sources, each once", async () => {
  expect(await sourcesWith('blob:', "'self'")).toEqual(["'self'", expect.stringMatching(/^'sha256-/), 'blob:']);
});

test('unsafe-inline comes without hashes, beside which browsers would ignore it', async () => {
  expect(await sourcesWith("'unsafe-inline'", "'sha256-abc='")).toEqual(["'self'", "'unsafe-inline'"]);
});
