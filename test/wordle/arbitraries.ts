import fc from 'fast-check';

export const SEEDED = { seed: 20210619, numRuns: 2000 };

/** Mostly from a few letters, so that repeats and near misses are common. */
export const anyWord = fc.oneof(
  { arbitrary: fc.stringMatching(/^[abey]{5}$/), weight: 3 },
  fc.stringMatching(/^[a-z]{5}$/),
);

export const someGuesses = fc.array(anyWord, { maxLength: 6 });
