// The kernel against the scalar loop, as ratios from one run. `--allowed FILE` replaces the bundled guesses.

import { parseArgs } from 'node:util';
import { bucketScores } from '../../src/solver/kernel/bucket-scores.ts';
import { Kernel, strideOf } from '../../src/solver/kernel/kernel.ts';
import { packAll } from '../../src/solver/kernel/packed.ts';
import { playAll } from '../../src/solver/play.ts';
import { finish } from '../../src/solver/steps.ts';
import { ACCEPTED_WORDS, CURATED_WORDS } from '../../src/solver/words/lists.ts';
import { DAILY_LENGTH } from '../../src/wordle/word.ts';
import { fastest, lettersOf, scalarFeedback, scalarScores } from './scalar.ts';
import { readWords } from './words.ts';

const GAME_LIST_SIZE = 14_855;

/** The bundled words, and then some of them backwards, to reach a list size that we do not ship. */
function wordsOfSize(size: number): string[] {
  const words = new Set(ACCEPTED_WORDS);
  for (const word of ACCEPTED_WORDS) if (words.size < size) words.add([...word].reverse().join(''));
  return [...words].sort();
}

const { values } = parseArgs({ options: { allowed: { type: 'string' } } });
const guesses = values.allowed ? readWords(values.allowed) : wordsOfSize(GAME_LIST_SIZE);
const guessLetters = lettersOf(guesses);
const answerLetters = lettersOf(CURATED_WORDS);
const pairs = guesses.length * CURATED_WORDS.length;

function report(name: string, ratio: number, target: string, holds: boolean, detail: string): void {
  console.log(`${holds ? 'ok  ' : 'MISS'} ${name}: ${ratio.toFixed(2)} (${target}; ${detail})`);
  if (!holds) process.exitCode = 1;
}

function perPair(scalar: number, kernel: number): string {
  return `${((scalar * 1e6) / pairs).toFixed(2)} against ${((kernel * 1e6) / pairs).toFixed(2)} ns a pair`;
}

function score(candidates: readonly string[]): Float64Array {
  return finish(bucketScores(guesses, { candidates }, 'squares'));
}

/** Time, and the kernel memory in use. Must be called for the smaller list first: memory never shrinks. */
function costOf(candidates: readonly string[]): { time: number; bytes: number } {
  const time = fastest(() => score(candidates));
  const kernel = Kernel.borrow(DAILY_LENGTH);
  kernel.giveBack();
  return { time, bytes: kernel.u8.length };
}

function feedbackAlone(): void {
  const patterns = new Uint8Array(CURATED_WORDS.length);
  const scalar = fastest(() => {
    for (let g = 0; g < guesses.length; g++) scalarFeedback(guessLetters, g, answerLetters, patterns);
  });
  const kernel = Kernel.borrow(DAILY_LENGTH);
  const planes = kernel.putPlanes(packAll(CURATED_WORDS));
  const out = kernel.reserve(strideOf(CURATED_WORDS.length));
  const simd = fastest(() => {
    for (const guess of packAll(guesses)) kernel.run.colourAnswers(guess, planes, CURATED_WORDS.length, out);
  });
  kernel.giveBack();
  report(
    'feedback alone, times as fast',
    scalar / simd,
    'at least 8',
    scalar >= 8 * simd,
    perPair(scalar, simd),
  );
}

const expected = scalarScores(guessLetters, answerLetters);
if (score(CURATED_WORDS).some((each, i) => each !== expected[i])) throw new Error('The two loops disagree');
console.log(`${guesses.length} guesses against ${CURATED_WORDS.length} candidates`);

feedbackAlone();

const scalar = fastest(() => scalarScores(guessLetters, answerLetters));
const small = costOf(CURATED_WORDS);
const speedUp = scalar / small.time;
report(
  'scoring with bucket counts, times as fast',
  speedUp,
  'at least 6',
  speedUp >= 6,
  perPair(scalar, small.time),
);

const large = costOf(wordsOfSize(10 * CURATED_WORDS.length));
const [time, bytes] = [large.time / small.time, large.bytes / small.bytes];
report('time at ten times the candidates', time, 'at most 10', time <= 10, `${large.time.toFixed(0)} ms`);
report('memory at ten times the candidates', bytes, 'at most 10', bytes <= 10, `${large.bytes >> 10} kB`);

// A new list each run, so that nothing is left over from the last.
const games = fastest(() =>
  playAll(CURATED_WORDS, { strategy: 'entropy', pool: 'curated', guessPool: 'all', allowed: [...guesses] }),
);
const detail = `${games.toFixed(0)} against ${scalar.toFixed(0)} ms`;
report(
  'every curated game by entropy, in scalar passes',
  games / scalar,
  'at most 1',
  games <= scalar,
  detail,
);
