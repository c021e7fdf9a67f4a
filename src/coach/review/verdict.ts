import { whole } from '../../wording/numbers.ts';
import type { Choice } from './choice.ts';
import type { ReviewedRow } from './types.ts';

/** What a row's sentence tells beyond its figures. */
export interface Circumstances {
  /** Why a guess is sound though it may not look it. */
  merit?: keyof typeof MERITS;
  /** No word of the pool gave its colours. */
  widenedPool: boolean;
  brokeHardMode: boolean;
}

type Figures = Pick<ReviewedRow, 'word' | 'colours' | 'before' | 'after' | 'skill' | 'luck'>;
type Scale = [least: number, phrase: string][];

const SKILL: Scale = [
  [100, 'a best guess'],
  [93, 'an excellent guess'],
  [80, 'a good guess'],
  [55, 'a fair guess'],
  [0, 'a weak guess'],
];

const LUCK: Scale = [
  [85, 'With a lot of luck, it'],
  [65, 'With some luck, it'],
  [35, 'It'],
  [15, 'With poor luck, it'],
  [0, 'With very poor luck, it'],
];

const MERITS = {
  probe: ': a sound test of new letters, though it could not be the answer',
  stuck: ': hard mode left no way out of the trap but one word at a time',
  'toss-up': ': it was a toss-up',
};

export function meritOf(choice: Choice): Circumstances['merit'] {
  if (choice.isStuck) return 'stuck';
  if (choice.isTossUp) return 'toss-up';
  return choice.isProbe ? 'probe' : undefined;
}

function phrase(scale: Scale, value: number): string {
  return (scale.find(([least]) => value >= least) as Scale[number])[1];
}

function resultOf({ colours, before, after, luck }: Figures, { widenedPool }: Circumstances): string {
  const it = phrase(LUCK, luck);
  if (colours === 'ggggg') {
    return before === 1 || widenedPool
      ? 'It won the game.'
      : `${it} won the game from ${whole(before)} words.`;
  }
  if (widenedPool)
    return `No word of the pool gives its colours; among all accepted words it left ${whole(after)}.`;
  if (after < before) return `${it} cut ${whole(before)} words to ${whole(after)}.`;
  return before === 1
    ? 'Only one word was left to play.'
    : `It ruled out none of the ${whole(before)} words.`;
}

/** Names no word but the one played, so that it can be read before the game is over. */
export function sentenceFor(row: Figures, circumstances: Circumstances): string {
  const merit = circumstances.merit ? MERITS[circumstances.merit] : '';
  const rule = circumstances.brokeHardMode ? ' Hard mode would have refused it.' : '';
  return `${row.word.toUpperCase()} was ${phrase(SKILL, row.skill)}${merit}. ${resultOf(row, circumstances)}${rule}`;
}
