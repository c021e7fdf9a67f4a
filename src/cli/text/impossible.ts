import type { Standing } from '../../coach/types.ts';
import { wrongRowsSentence } from '../../wording/advice.ts';
import { outcomeOf, wrongRows } from '../../wordle/position.ts';
import { repairLines } from './advice.ts';
import { columns, tiles } from './terminal.ts';

/** What is wrong with a board that no word fits. A won one names its answer, so its wrong rows are known. */
export function impossibleLines(analysis: Standing): string[] {
  const { rows } = analysis.position;
  if (outcomeOf(rows) !== 'won') return repairLines(analysis);
  const answer = rows[rows.length - 1].word;
  const wrong = wrongRows(rows, answer);
  return [
    `${wrongRowsSentence(wrong, answer)}. If the words are right, the colours were:`,
    ...columns(
      wrong.map(({ row, colours }) => [`row ${row}`, tiles({ word: rows[row - 1].word, colours })]),
      'll',
    ),
  ];
}
