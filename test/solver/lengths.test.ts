import fc from 'fast-check';
import tables from '../../data/custom-openings.json' with { type: 'json' };
import { customSetups, encodeMoves } from '../../scripts/data/opening-table.ts';
import { analyse } from '../../src/coach/analyse.ts';
import { judge } from '../../src/solver/advise.ts';
import { GameTurn } from '../../src/solver/game-turn.ts';
import { blanked, pack } from '../../src/solver/kernel/packed.ts';
import { openingKey } from '../../src/solver/openings.ts';
import { setupOf } from '../../src/solver/setup.ts';
import { finish } from '../../src/solver/steps.ts';
import { groupBy } from '../../src/solver/util.ts';
import { bundledWords, isBaseForm, isEveryday, isMasked } from '../../src/solver/words/lists.ts';
import { brokenRule, hardModeRulesOf } from '../../src/wordle/hard-mode.ts';
import { MAX_ROWS, rowFor } from '../../src/wordle/position.ts';
import { WORD_LENGTHS } from '../../src/wordle/word.ts';
import { loadEveryLength } from './lengths.ts';

beforeAll(loadEveryLength);

/** The fewest guesses in all that win every game, by trying every plan. */
function fewestGuesses(answers, guesses, hard, rows = []) {
  if (rows.length === MAX_ROWS) return Infinity;
  if (answers.length === 1) return 1;
  const rules = hardModeRulesOf(hard ? rows : []);
  const totals = guesses
    .filter((guess) => !brokenRule(guess, rules))
    .map((guess) => {
      const misses = answers.filter((answer) => answer !== guess);
      const buckets = [...groupBy(misses, (answer) => rowFor(guess, answer).colours)];
      if (buckets[0][1].length === answers.length) return Infinity;
      const after = buckets.map(([colours, left]) =>
        fewestGuesses(left, guesses, hard, [...rows, { word: guess, colours }]),
      );
      return after.reduce((a, b) => a + b, answers.length);
    });
  return Math.min(...totals);
}

describe.each(WORD_LENGTHS)('with %i letters', (custom) => {
  test('a proof takes as few guesses as the best of all plans', () => {
    // The words differ only at their ends, which makes traps, and reaches the highest bits of a packed word.
    const word = fc.stringMatching(new RegExp(`^[ab]c{${custom - 3}}[adt][dlstz]$`));
    const lists = fc.uniqueArray(word, { minLength: 12, maxLength: 12 });
    const property = fc.property(lists, fc.boolean(), (allowed, hard) => {
      const answers = allowed.slice(0, 8);
      const [best] = analyse({ rows: [], hard, custom }, { allowed, answers, prove: true }).suggestions;
      expect(best.expectedGuesses * answers.length).toBeCloseTo(fewestGuesses(answers, allowed, hard), 9);
    });
    fc.assert(property, { seed: 28, numRuns: 25 });
  });

  test('a shape has blanks in just the places asked for', () => {
    const word = 'zebrass'.slice(0, custom);
    // Counting A as 0, the character 0x80 is the letter 31.
    for (let places = 0; places < 2 ** custom; places++) {
      const shape = [...word].map((letter, i) => ((places >> i) & 1 ? '\x80' : letter)).join('');
      expect(blanked(pack(word), places)).toBe(pack(shape));
    }
  });

  test('the opening table has every entry, made from the present words and odds', () => {
    const setups = customSetups(custom);
    expect(Object.keys(tables[custom])).toEqual(setups.map(openingKey).sort());
    const setup = setupOf({ custom });
    const [, runnerUp] = tables[custom][openingKey(setup)].first.split(',');
    const { moves } = finish(judge(GameTurn.at(setup, []), runnerUp.slice(0, custom), 'standard'));
    expect(runnerUp).toBe(encodeMoves(moves));
  });

  test('every word has a chance, and a familiar one more than a rare one', () => {
    const { candidates } = analyse({ rows: [], custom });
    expect(candidates).toHaveLength(bundledWords(custom).length);
    expect(candidates.at(-1).probability).toBeGreaterThan(0);
    expect(candidates.slice(0, 100).filter(({ word }) => !isBaseForm(word))).toEqual([]);
    expect(candidates.slice(-100).filter(({ word }) => isEveryday(word))).toEqual([]);
  });
});

test('crude words are masked at every length, and their innocent look-alikes are not', () => {
  expect(['shit', 'whores', 'asshole'].filter(isMasked)).toHaveLength(3);
  expect(['dumb', 'prices', 'kumquat', 'welfare'].filter(isMasked)).toEqual([]);
});

test('an inflected form is told from a word that only ends like one', () => {
  expect(['cats', 'hoping', 'stopped', 'knives'].filter(isBaseForm)).toEqual([]);
  expect(['ring', 'canvas', 'hundred', 'during'].filter(isBaseForm)).toHaveLength(4);
});
