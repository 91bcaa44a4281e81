import { expect, test } from 'vitest';
import { saysNoIndex } from './robots.ts';

test.each([
  ['<meta name="robots" content="noindex" data-oc>', true],
  ['<meta content="nofollow,NOINDEX" name="Robots"/>', true],
  ['<meta name="googlebot" content="none"/>', true],
  ['<meta name="robots" content="noarchive, max-image-preview: none">', false],
  ['<meta name="description" content="noindex">', false],
  [`<script>write('</head><meta name="robots" content="noindex">')</script>`, false],
  ['<script>"</head>"</script><meta name="robots" content="noindex">', true],
  ['</head><body><meta name="robots" content="noindex">', false],
])('%s: %s', (head, expected) => {
  expect(saysNoIndex(['<!doctype html><html><head>', `${head}</head>`, '<body>'])).toBe(expected);
});
