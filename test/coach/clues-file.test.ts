import { readFileSync } from 'node:fs';
import {
  ACCEPTED_WORDS,
  CURATED_WORDS,
  isCrude,
  isMasked,
  suitability,
} from '../../src/solver/words/lists.ts';
import { loadEveryLength } from '../solver/lengths.ts';

const lines = readFileSync(new URL('../../data/clues.txt', import.meta.url), 'utf8')
  .trimEnd()
  .split('\n')
  .filter((line) => !line.startsWith('#'));
const entries = lines.map((line) => ({ word: line.slice(0, 5), clue: line.slice(6) }));
const words = entries.map(({ word }) => word);

const ENDING = /(ies|ied|ier|ily|ing|est|es|ed|en|er|ly|al|th|[esy])$/;

/** Families that no stem rule can see. */
const IRREGULAR = [
  'arise arose arisen rise rose risen',
  'awake awoke wake woke woken waken',
  'bear bore born borne birth',
  'begin began begun',
  'beget begat begot',
  'below low lower',
  'bind bound',
  'bleed bled blood',
  'blow blew blown',
  'break broke broken',
  'breed bred brood',
  'bring brought',
  'buy buyer bought',
  'can could',
  'catch caught',
  'choose chose chosen choice',
  'cling clung',
  'creep crept',
  'deep depth',
  'die died dying dead death',
  'do does did done doing undid redid',
  'draw drew drawn',
  'drink drank drunk',
  'drive drove driven',
  'eat ate eaten eater',
  'feed fed food unfed',
  'fight fought',
  'find found',
  'five fifth fifty fiver',
  'fling flung',
  'fly flew flown flier flyer flight',
  'four forty fourth',
  'freeze froze frozen frost',
  'give gave given giver gift',
  'go goes went gone going goner',
  'goose geese',
  'grind ground',
  'grow grew grown',
  'half halve',
  'kneel knelt',
  'know knew known',
  'lie lies lying liar',
  'life lifer live alive liven',
  'light lit unlit',
  'lose loser loss lost',
  'louse lice lousy',
  'merry merriment mirth',
  'mouse mice mousy',
  'old older olden elder',
  'penny pence',
  'pride proud',
  'proof prove',
  'run ran rerun reran runny',
  'see saw seen sight',
  'shake shook',
  'shear shorn',
  'shine shone',
  'shoot shot',
  'slay slew slain',
  'sleep slept',
  'sling slung',
  'slink slunk',
  'slow sloth',
  'smite smote',
  'sneak snuck',
  'speak spoke spake spoken speech',
  'stand stood',
  'steal stole stolen',
  'stick stuck',
  'sting stung',
  'stink stank stunk stench',
  'swear swore sworn',
  'sweep swept',
  'swing swung',
  'take took taken taker',
  'teach taught',
  'ten tenth tithe',
  'thief theft',
  'think thought',
  'three third',
  'throw threw thrown',
  'tie tied tying untie retie',
  'tooth teeth',
  'two twice twain twixt',
  'weave wove woven',
  'wide width',
  'will would',
  'woman women',
  'wring wrung',
  'write wrote written',
  'young youth',
].map((family) => family.split(' '));

const wordsOf = (clue: string): string[] => clue.toLowerCase().match(/[a-z]+/g) ?? [];

/** The word less one ending, so that SUNNY and "suns" both give "sun". */
function stem(word: string): string {
  const bare = word.replace(ENDING, '').replace(/(.)\1$/, '$1');
  return bare.length >= 3 ? bare : word;
}

function isRelative(word: string, other: string): boolean {
  return (
    other.includes(word) ||
    other.startsWith(word.slice(0, 4)) ||
    (other.length >= 4 && word.endsWith(other)) ||
    (other !== 'the' && stem(other) === stem(word)) ||
    IRREGULAR.some((family) => family.includes(word) && family.includes(other))
  );
}

test('each line is a word and a clue of plain words, with a capital, no blank and no full stop', () => {
  const isWellFormed = (line: string) => /^[a-z]{5} "?[A-Z][\w'",-]*( [\w'",-]+)*$/.test(line);
  expect(lines.filter((line) => !isWellFormed(line) || line.includes('_'))).toEqual([]);
});

test('the words are sorted and unique', () => {
  expect(words).toEqual([...new Set(words)].sort());
});

test('every word is accepted, and none is masked', () => {
  const accepted = new Set(ACCEPTED_WORDS);
  expect(words.filter((word) => !accepted.has(word) || isMasked(word))).toEqual([]);
});

test('every original answer has a clue', () => {
  const clued = new Set(words);
  expect(CURATED_WORDS.filter((word) => !clued.has(word))).toEqual([]);
});

test('so has every word that might well suit the editor', () => {
  const clued = new Set(words);
  const possible = ACCEPTED_WORDS.filter((word) => suitability(word) > 3 && !isMasked(word));
  expect(possible.length).toBeGreaterThan(500);
  expect(possible.filter((word) => !clued.has(word))).toEqual([]);
});

test('a clue has at most 12 words', () => {
  expect(entries.filter(({ clue }) => clue.split(' ').length > 12)).toEqual([]);
});

test.each([
  ['merry', 'merriment', true],
  ['baker', 'bakes', true],
  ['sunny', 'sun', true],
  ['berry', 'strawberry', true],
  ['aloud', 'loud', true],
  ['wrote', 'write', true],
  ['cedar', 'wood', false],
  ['theme', 'the', false],
])('the rule for relatives: %s and %s, %s', (word, other, related) => {
  expect(isRelative(word, other)).toBe(related);
});

test('no clue has a relative of its word', () => {
  const faulty = entries.filter(({ word, clue }) => wordsOf(clue).some((other) => isRelative(word, other)));
  expect(faulty).toEqual([]);
});

test('no clue has a crude word', async () => {
  await loadEveryLength();
  expect(entries.filter(({ clue }) => wordsOf(clue).some(isCrude))).toEqual([]);
});

test('no two words have the same clue', () => {
  const owners = new Map(entries.map(({ word, clue }) => [clue.toLowerCase(), word]));
  expect(entries.filter(({ word, clue }) => owners.get(clue.toLowerCase()) !== word)).toEqual([]);
});
