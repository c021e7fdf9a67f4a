import { readOnDemand } from '../../scripts/build/on-demand.ts';
import { JobServer } from '../../src/jobs/server.ts';
import { pastAnswersStore } from '../../src/storage/past-answers.ts';
import { changeSettings } from '../../src/storage/settings.ts';
import { importedListStore, refusedStoreFor } from '../../src/storage/word-lists.ts';
import { brokenRule, hardModeRulesOf } from '../../src/wordle/hard-mode.ts';
import { outcomeOf, rowFor } from '../../src/wordle/position.ts';
import { memoryDatabase } from '../storage/memory.ts';

function served(db = memoryDatabase()) {
  const load = vi.fn(readOnDemand);
  const server = new JobServer(db, async () => {}, load);
  return { load, ask: (request) => server.inBackground(request) };
}

const GAMES = [
  [4, 'lamp', 'moat'],
  [5, 'crane', 'pilot'],
  [6, 'silver', 'planet'],
  [7, 'monster', 'blanket'],
];

describe.each(GAMES)('a custom puzzle of %i letters', (custom, opener, answer) => {
  const position = { rows: [rowFor(opener, answer)], custom };

  test.each([false, true])('is won from its hints and reviewed, with hard mode %s', async (hard) => {
    const { ask, load } = served();
    let rows = position.rows;
    while (outcomeOf(rows) === 'playing') {
      const [{ word }] = (await ask({ kind: 'analyse', position: { rows, hard, custom } })).suggestions;
      if (hard) expect(brokenRule(word, hardModeRulesOf(rows))).toBeUndefined();
      rows = [...rows, rowFor(word, answer)];
    }
    expect(outcomeOf(rows)).toBe('won');
    expect(load.mock.calls).toEqual([[`custom-${custom}.generated.json`]]);

    const review = await ask({ kind: 'review', position: { rows, hard, custom } });
    expect(review.rows.slice(1).map(({ skill }) => skill)).toEqual(rows.slice(1).map(() => 100));
    expect(review.ownGame.rows.at(-1).word).toBe(answer);
    expect(review.summary).toMatch(/^Custom Wordle \d\/6/);
    expect(review).not.toHaveProperty('typicalGuesses');
  });

  test('has nudges that are true of a word that fits', async () => {
    const { ask } = served();
    for (const rows of [[], position.rows]) {
      const { words } = await ask({ kind: 'nudges', position: { rows, custom } });
      expect(words.length).toBeGreaterThan(0);
      for (const { word, fact, clue, place } of words) {
        expect(rows.map((row) => rowFor(row.word, word))).toEqual(rows);
        expect(word).toMatch(new RegExp(fact?.pattern ?? ''));
        expect(clue.toLowerCase()).not.toContain(word);
        expect(word[place]).toMatch(/[a-z]/);
      }
    }
  });

  test('hides a word of its length for practice', async () => {
    const { word } = await served().ask({ kind: 'hidden-word', position: { rows: [], custom }, seed: 3 });
    expect(word).toHaveLength(custom);
  });

  test('leaves out a word that the game refused', async () => {
    const db = memoryDatabase();
    const left = async () =>
      (await served(db).ask({ kind: 'candidates', position, most: 1e4 })).candidates.map(({ word }) => word);
    expect(await left()).toContain(answer);
    await db.update(refusedStoreFor(custom), () => [answer]);
    expect(await left()).not.toContain(answer);
  });

  test('is weighed alike whatever the daily game’s options and past answers', async () => {
    const db = memoryDatabase();
    await changeSettings(db, { pool: 'curated', opener: 'adieu' });
    await db.update(pastAnswersStore, () => [{ date: '2025-01-01', answer: 'pilot' }]);
    if (custom !== 5)
      await db.update(importedListStore, () => ({ name: 'few.txt', words: ['adieu', 'pilot'] }));
    const request = { kind: 'candidates', position, most: 50 };
    expect(await served(db).ask(request)).toEqual(await served().ask(request));
  });
});

test('a friend may hide a plural, which the daily game all but never does', async () => {
  const chance = async (puzzle) => {
    const position = { rows: [rowFor('cabin', 'plots')], ...puzzle };
    const { candidates } = await served().ask({ kind: 'candidates', position, most: 1e4 });
    return candidates.find(({ word }) => word === 'plots').probability;
  };
  expect(await chance({ custom: 5 })).toBeGreaterThan(10 * (await chance({})));
});

test('a word that Sidle does not know can win, and be reviewed', async () => {
  const rows = ['planet', 'zorbly'].map((word) => rowFor(word, 'zorbly'));
  const review = await served().ask({ kind: 'review', position: { rows, custom: 6 } });
  expect(review.status).toBe('won');
});

test('colours that no known word gives are not called wrong', async () => {
  const rows = [{ word: 'zzzzzz', colours: 'gggggx' }];
  await expect(served().ask({ kind: 'review', position: { rows, custom: 6 } })).rejects.toThrow(
    /^No word that Sidle knows fits this board, so it cannot be reviewed$/,
  );
});

test('words alone say which length to load', async () => {
  const { ask } = served();
  expect(await ask({ kind: 'spelling', words: ['planet', 'palnet'] })).toEqual({
    unknown: [{ word: 'palnet', meant: 'planet' }],
  });
  expect(await ask({ kind: 'meaning', word: 'blanket' })).toHaveProperty('meaning.grammar', 'noun');
  expect((await ask({ kind: 'known-words', custom: 4 })).words).toContain(' moat ');
});

test('a drill finds traps at another length', async () => {
  const { positions } = await served().ask({ kind: 'traps', count: 2, hard: false, seed: 1, custom: 4 });
  expect(positions.map(({ custom, rows }) => [custom, rows[0].word.length])).toEqual([
    [4, 4],
    [4, 4],
  ]);
});
