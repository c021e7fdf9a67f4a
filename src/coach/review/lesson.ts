import type { Choice } from './choice.ts';
import { examplesFor } from './examples.ts';
import { faultsOf, WORTH_SAYING } from './faults.ts';
import type { ExplainedRow, FindingKind, Lesson, ScoredGame } from './types.ts';

/** How much a guess lost in each way is worth teaching: a slip with a plain cure is worth most. */
const WORTH: Record<FindingKind, number> = {
  'ignored-clue': 1.5,
  trap: 1.5,
  'unlikely-word': 1.25,
  'needless-probe': 1.25,
  'trap-risk': 1,
  'dead-letters': 1,
  'weak-opener': 0.75,
  'weak-split': 0.75,
};

/** A lost game hurts more than the one guess that it adds. A risk counts this much more, as does a loss's trap. */
const LOSS_WEIGHT = 3;
/** A player learns more gladly from a row that missed than from the one that won. */
const WIN_WEIGHT = 0.5;
/** And less from a row whose likely words they all went on to play: its examples would show them nothing new. */
const NO_NEWS_WEIGHT = 0.5;

function hadUnplayedWord(rows: readonly ExplainedRow[], index: number): boolean {
  if (index === 0) return true;
  const { wordsLeft, likelyAfter } = rows[index - 1];
  return wordsLeft.slice(0, likelyAfter).some(({ word }) => rows.every((row) => row.word !== word));
}

/** The index of the row whose first finding is most worth acting on. A win in one has none. */
export function rowToLearnFrom({ rows, status }: ScoredGame): number | undefined {
  if (status === 'won' && rows.length === 1) return undefined;
  const found = rows.flatMap(({ findings: [finding], skill, cost, risk, colours }, index) => {
    // A decent opener is played daily, and would be the lesson of every good game.
    if (!finding || (index === 0 && skill >= WORTH_SAYING.loose)) return [];
    const { kind } = finding;
    const stakes = kind === 'trap' && status === 'lost' ? LOSS_WEIGHT : 1;
    const weight = (cost + LOSS_WEIGHT * risk) * WORTH[kind] * (colours === 'ggggg' ? WIN_WEIGHT : stakes);
    return { index, kind, weight: weight * (hadUnplayedWord(rows, index) ? 1 : NO_NEWS_WEIGHT) };
  });
  const [top] = found.toSorted((a, b) => b.weight - a.weight);
  // A trap is easiest to avoid where it begins, so its lesson is the first row that was spent in one.
  return (top?.kind === 'trap' ? found.find(({ kind }) => kind === 'trap') : top)?.index;
}

/** The lesson of a row that has a finding. Until the game is won, its examples may spoil it and are kept apart. */
export function lessonFrom(choice: Choice, { rows, status }: ScoredGame): Lesson {
  const index = choice.turn.rows.length;
  const [{ kind, text, instead }] = faultsOf(choice, rows[index].skill);
  const board = rows.map(({ word }) => word);
  const isWon = status === 'won';
  const examples = examplesFor(choice, { kind, board });
  return {
    row: index + 1,
    kind,
    text: [text, (isWon && examples) || instead].filter(Boolean).join(' '),
    ...(!isWon && examples && { examples }),
  };
}
