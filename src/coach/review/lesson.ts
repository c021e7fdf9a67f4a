import type { FindingKind, Lesson, ReviewSoFar } from './types.ts';

/** What to do next time, and how much a guess lost this way is worth teaching: a slip with a plain cure is worth most. */
const LESSONS: Record<FindingKind, { advice: string; worth: number }> = {
  'ignored-clue': { advice: 'Before you enter a word, check it against each row above.', worth: 1.5 },
  trap: {
    advice:
      'When many words differ by a letter or two, spend one row on a word that tests several of those letters.',
    worth: 1.5,
  },
  'trap-risk': { advice: 'When many words look alike, test their letters first.', worth: 1 },
  'unlikely-word': { advice: 'When several words fit, try the plainest one first.', worth: 1.25 },
  'needless-probe': {
    advice: 'When only a few words fit, play one of them: it may win, and a miss still tells you a lot.',
    worth: 1.25,
  },
  'dead-letters': {
    advice: 'Think of a few words that fit, and test the letters in which they differ.',
    worth: 1,
  },
  'weak-opener': {
    advice: 'A good opener has five different common letters, about three of them consonants.',
    worth: 0.75,
  },
  'weak-split': {
    advice: 'Think of a few words that fit, and test the letters in which they differ.',
    worth: 0.75,
  },
};

const HARD_MODE_TRAP =
  'Hard mode cannot step out of a trap, so pick the word that tests the most letters of its look-alikes.';

/** A lost game hurts more than the one guess that it adds. A risk counts this much more, as does a loss's trap. */
const LOSS_WEIGHT = 3;

/** The one finding that is most worth acting on. It names no word but those on the board. */
export function lessonOf({ rows, status, position: { hard } }: ReviewSoFar): Lesson | undefined {
  const worthOf = (kind: FindingKind): number =>
    LESSONS[kind].worth * (kind === 'trap' && status === 'lost' ? LOSS_WEIGHT : 1);
  const found = rows.flatMap(({ findings: [finding], cost, risk, colours }, i) =>
    finding
      ? { ...finding, row: i + 1, colours, weight: (cost + LOSS_WEIGHT * risk) * worthOf(finding.kind) }
      : [],
  );
  const [top] = found.toSorted((a, b) => b.weight - a.weight);
  if (!top) return undefined;
  // A trap is best left at its door, so the lesson is the first row that was spent in it.
  const { row, kind, text, colours } =
    (top.kind === 'trap' && found.find((each) => each.kind === 'trap')) || top;
  const advice = kind === 'trap' && hard ? HARD_MODE_TRAP : LESSONS[kind].advice;
  return {
    row,
    kind,
    text: [text, colours === 'ggggg' && 'It came off this time.', advice].filter(Boolean).join(' '),
  };
}
