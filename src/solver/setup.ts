import { InputError } from '../wordle/input-error.ts';
import { parseWord } from '../wordle/word.ts';
import type { Setup } from './game-turn.ts';
import { getStrategy } from './strategies/registry.ts';
import type { PlayOptions, Strategy, Vocabulary } from './types.ts';
import { type Lexicon, lexiconOf } from './words/lexicon.ts';
import { poolOf } from './words/pool.ts';

function fixedGuessOf(
  text: string | undefined,
  which: 'first' | 'second',
  lexicon: Lexicon,
): string | undefined {
  if (text === undefined) return undefined;
  const word = parseWord(text, lexicon.length);
  if (lexicon.refused.has(word)) return undefined;
  if (lexicon.accepts(word) || lexicon.isUnlisted(word)) return word;
  throw new InputError(`The ${which} guess ${word.toUpperCase()} is not in the word list`);
}

type Asked = PlayOptions & { prove?: boolean };

function vocabularyOf(options: Asked, strategy: Strategy): Vocabulary {
  const { pool = 'likely', allowed, answers, prove } = options;
  const isUsual = pool === 'likely' && !allowed && !answers && !prove;
  const vocabulary = options.vocabulary ?? (isUsual ? strategy.vocabulary : undefined) ?? 'all';
  if (vocabulary === 'everyday' || vocabulary === 'all') return vocabulary;
  throw new InputError(`There is no vocabulary "${vocabulary}"; choose from everyday, all`);
}

export function setupOf(options: Asked): Setup {
  const { strategy: given = 'best', seed = 0 } = options;
  const strategy = typeof given === 'string' ? getStrategy(given) : given;
  const guessPool = options.guessPool ?? strategy.guessPool ?? 'answers';
  if (guessPool !== 'answers' && guessPool !== 'all') {
    throw new InputError(`There is no guess pool "${guessPool}"; choose from answers, all`);
  }
  if (!Number.isSafeInteger(seed)) throw new InputError(`The seed must be a whole number, not ${seed}`);
  const lexicon = lexiconOf(options);
  return {
    strategy,
    lexicon,
    pool: poolOf(options, options.date),
    guessPool,
    vocabulary: vocabularyOf(options, strategy),
    hard: options.hard ?? false,
    seed,
    avoidOffensive: options.avoidOffensive ?? !options.allowed,
    marksOffensive: options.avoidOffensive ?? true,
    firstGuess: fixedGuessOf(options.firstGuess, 'first', lexicon),
    secondGuess: fixedGuessOf(options.secondGuess, 'second', lexicon),
  };
}
