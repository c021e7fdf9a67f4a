import written from '../../data/on-demand/clues.generated.json';
import table from '../../data/on-demand/meanings.generated.json';
import { plainDefinition } from '../../scripts/data/meanings/definitions.ts';
import { clueTable } from '../../scripts/data/meanings/table.ts';
import { cluesAmong, meaningOf } from '../../src/coach/meanings.ts';
import { ACCEPTED_WORDS, CURATED_WORDS, isMasked } from '../../src/solver/words/lists.ts';

const clues = cluesAmong(written);
const described = ACCEPTED_WORDS.map((word) => [word, meaningOf(table, word)?.text]).filter(
  ([, text]) => text,
);

test('every original answer has its written clue, and WordNet, with its notice, only the other words', () => {
  expect(CURATED_WORDS.filter((word) => !clues[word])).toEqual([]);
  expect(clues).toEqual(clueTable());
  expect(clues.cedar).toBe('Fragrant wood that keeps moths away');
  expect(described.filter(([word]) => clues[word])).toEqual([]);
  expect(described.length).toBeGreaterThan(3000);
  expect(table.notice).toContain('Copyright 2011 by Princeton University');
});

test('no meaning has a blank or breaks off', () => {
  const isBroken = (text) =>
    /[_{}"`]|\b(a|an|the|and|or|by)$|^(to )?(used|either) /.test(text) ||
    text.split('(').length !== text.split(')').length;
  expect(described.filter(([, text]) => isBroken(text))).toEqual([]);
});

test.each([
  ['banks', /financial/],
  ['moons', /satellite/],
  ['nails', /metal/],
])('%s has its everyday sense', (word, sense) => {
  expect(meaningOf(table, word).text).toMatch(sense);
});

test.each([
  ['geese', 'the plural of GOOSE'],
  ['foxes', 'the plural of FOX'],
  ['shone', 'the past tense of SHINE'],
  ['eaten', 'the past participle of EAT'],
  ['vying', 'the -ing form of VIE'],
  ['wider', 'the comparative of WIDE'],
  ['owner', 'noun'],
  ['crane', 'noun or verb'],
])('%s is %s', (word, grammar) => {
  expect(meaningOf(table, word).grammar).toBe(grammar);
});

test('offensive words, and crude or demeaning senses, are left out', () => {
  expect(described.filter(([word]) => isMasked(word))).toEqual([]);
  const demeaning = /offensive term|derogatory|slur\b|prostitut|whore|effeminate|Moslem|stupid (\w+ )?person/;
  expect(described.filter(([, text]) => demeaning.test(text))).toEqual([]);
  expect(['cissy', 'artal', 'ponce'].filter((word) => meaningOf(table, word))).toEqual([]);
});

test('a word that only looks like a form of another has no grammar made up for it', () => {
  expect(['could', 'would', 'their'].filter((word) => meaningOf(table, word))).toEqual([]);
});

test.each([
  ['(zoology) a hopping animal (often green)', 'noun', 'a hopping animal'],
  ['hit (a ball) softly (as in golf)', 'verb', 'to hit (a ball) softly'],
  ['used of hair; short and stiff', 'adjective', 'short and stiff'],
  ['a tree with red fruit; grown in the south', 'noun', 'a tree with red fruit; grown in the south'],
  ['a word that often comes after a', 'adjective', undefined],
] as const)('"%s" is trimmed', (definition, part, plain) => {
  expect(plainDefinition(definition, part)).toBe(plain);
});
