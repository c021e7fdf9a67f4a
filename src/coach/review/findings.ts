import { isCertain, whole } from '../../wording/numbers.ts';
import type { Choice } from './choice.ts';
import { faultsOf } from './faults.ts';
import type { ExplainedRow, Finding } from './types.ts';

type Price = Pick<ExplainedRow, 'skill' | 'cost' | 'risk'>;

/** A cost of 0.2 guesses is one guess in five games. */
function guessesInWords(cost: number): string {
  if (cost >= 1.2) return 'more than a whole guess';
  if (cost >= 0.85) return 'about a whole guess';
  if (cost >= 0.6) return 'most of a guess';
  return cost >= 0.4 ? 'about half a guess' : `an extra guess about one game in ${whole(1 / cost)}`;
}

/** What such a choice costs: in lost games where that shows, and otherwise in guesses. */
function costSentence({ cost, risk }: Price): string | undefined {
  if (risk > 0.99) return `That gave up a ${isCertain(risk) ? '' : 'nearly '}sure win.`;
  if (risk >= 0.015) return `A choice like that loses ${whole(100 * risk)} more games in 100.`;
  return cost >= 0.05 ? `A choice like that costs ${guessesInWords(cost)}.` : undefined;
}

/** Why a guess fell short, the weightiest reason first. That one carries the row's cost. */
export function findingsFor(choice: Choice, price: Price): Finding[] {
  return faultsOf(choice, price.skill).map(({ text, instead, ...fault }, i) => ({
    ...fault,
    text: [text, instead, i === 0 && costSentence(price)].filter(Boolean).join(' '),
    cost: i === 0 ? price.cost : 0,
  }));
}
