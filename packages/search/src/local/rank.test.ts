import { expect, test } from 'vitest';
import { parseQuery } from './query.ts';
import { rank } from './rank.ts';
import { fingerprintOf } from './terms.ts';

// tests/search asks the compiler's own index. Here a page is its sections, each "Heading: text", and words match as they are.

const VOCABULARY = { stopWords: new Set(['how', 'do', 'i', 'the', 'a']), lightWords: new Set(['make']) };
const FILLER = Array.from({ length: 20 }, () => ({ sections: ['Other: the boat lies here'] }));

function entryOf(word, { sections, category = '', linkText = '' }, page) {
  const wordsOf = (text) => text.toLowerCase().split(/:? /);
  const postings = sections.flatMap((section, number) => {
    const [heading, text = []] = section.split(': ').map(wordsOf);
    const count = text.filter((other) => other === word).length;
    const headingLength = heading.includes(word) ? heading.join('').length : 0;
    const after = [heading, text].flatMap((run) => run.filter((_, at) => run[at - 1] === word));
    const followers = [...new Set(after.map(fingerprintOf))].join('');
    return count || headingLength ? [{ section: number, impact: count / (count + 1.2), headingLength, followers }] : [];
  });
  const frequency = sections.flatMap(wordsOf).filter((other) => other === word).length;
  const labels = { inCategory: category === word, inName: false, links: linkText === word ? 2 : 0 };
  const isFound = frequency || labels.inCategory || labels.links;
  return isFound ? [{ page, frequency, inLead: false, sections: postings, ...labels }] : [];
}

/** The name of each result, with its sections. */
function search(text, site) {
  const pages = [...Object.values(site), ...FILLER];
  const query = parseQuery(text, VOCABULARY);
  for (const word of query.words) {
    const entries = pages.flatMap((page, number) => entryOf(word.text, page, number));
    if (entries.length) word.matches.push({ tokens: [word.text], quality: 1, entries });
  }
  const facts = pages.map(({ weight = 1, length = 100 }) => ({ tag: 'default', group: '', weight, length }));
  return rank(query, facts).map(({ page, sections }) => `${Object.keys(site)[page] ?? 'filler'} ${sections}`);
}

test('a page about the subject beats a passing mention', () => {
  const site = {
    mention: { sections: ['Weather: fog hides the buoy'] },
    subject: { sections: ['Marks: a buoy floats', 'Colours: a red buoy', 'Lights: a buoy blinks'] },
  };
  expect(search('buoy', site)).toEqual(['subject 0', 'mention 0']);
});

test('a guide beats a tiny section of a huge reference', () => {
  const site = {
    reference: { sections: ['Core', 'knot: returns one'], weight: 0.6, length: 9000 },
    guide: { sections: ['Knot basics: tie a knot'] },
  };
  expect(search('knot', site)).toEqual(['guide 0', 'reference 1']);
});

test('a page that lacks a word is found, and one with only stop words is not', () => {
  const site = { moor: { sections: ['Mooring: moor at the quay'] }, idle: { sections: ['Idle: how do i rest'] } };
  expect(search('how do i moor overnight', site)).toEqual(['moor 0']);
  expect(search('how do i fly', site)).toEqual([]);
});

test('a rare word counts for more than a common one, and a light one for less', () => {
  const site = { light: { sections: ['One: make it'] }, rare: { sections: ['Two: tar it'] } };
  expect(search('make tar boat', site).slice(0, 2)).toEqual(['rare 0', 'light 0']);
});

test.each([{ category: 'rigging' }, { linkText: 'rigging' }])('a page is found by %o alone', (label) => {
  expect(search('rigging', { mast: { sections: ['Mast: it is tall'], ...label } })).toEqual(['mast 0']);
});

test('a page is listed once, with the sections whose headings match', () => {
  const sections = ['Sails', 'Folding', 'Reef points: tie each reef', 'Storms: reef early', 'Reef lines: pull'];
  expect(search('reef', { sails: { sections } })).toEqual(['sails 2,4']);
});

test('the only page with a phrase is in the first three rows, however slight it is', () => {
  const strong = { sections: ['Rope and red: red red rope rope'], weight: 1.2, linkText: 'rope' };
  const site = {
    a: strong,
    b: strong,
    c: strong,
    d: strong,
    slight: { sections: ['Note: the red rope'], weight: 0.1 },
  };
  expect(search('the red rope', site)[2]).toBe('slight 0');
});

test('of very many pages with a word, all are listed and the one with that title is first', () => {
  const site = Object.fromEntries(Array.from({ length: 700 }, (_, i) => [`log${i}`, { sections: ['Log: high tide'] }]));
  const results = search('tide', { ...site, title: { sections: ['Tide'] } });
  expect([results[0], results.length]).toEqual(['title 0', 701]);
});
