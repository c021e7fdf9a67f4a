import { howWellKnown, isCrude, WELL_KNOWN } from '../../solver/words/lists.ts';
import { HABITS } from '../../wording/habits.ts';
import { percentInWords } from '../../wording/numbers.ts';
import { feedback } from '../../wordle/feedback.ts';
import type { Choice } from './choice.ts';
import { type Fault, regretOf } from './findings.ts';
import { lookAlikesOf } from './slips.ts';
import type { Lesson } from './types.ts';
import { safer, sharper, whyBetter } from './why.ts';

const MOST_EXAMPLES = 3;
/** In guesses. A tip that would have gained less is not worth a lesson. */
const LEAST_GAIN = 0.07;
/** A smaller chance of being the answer is no reason to play a word. */
const LEAST_CHANCE = 0.1;

/** From the list that has most of them, decent words to each of which `better` gives its own colours. */
function examplesAmong(lists: (readonly string[])[], better: string, answer?: string): string[] {
  const rank = (word: string): number => (word === answer ? -1 : Number(howWellKnown(word) < WELL_KNOWN));
  const picks = lists.map((list) => {
    const words = list.filter((word) => !isCrude(word)).sort((a, b) => rank(a) - rank(b));
    const patterns = words.map((word) => feedback(better, word));
    return words.filter((_, i) => patterns.indexOf(patterns[i]) === i).slice(0, MOST_EXAMPLES);
  });
  return picks.sort((a, b) => b.length - a.length)[0];
}

/** The lesson of the missed row whose tip would have gained most. A trap's is the first row that was spent in it. */
export function lessonOf(rows: readonly { choice: Choice; fault?: Fault }[]): Lesson | undefined {
  const teachable = rows.flatMap(({ choice, fault }) => {
    const gain = fault?.better && !choice.isWin ? regretOf(choice.comparison.played, fault.better) : 0;
    return gain >= LEAST_GAIN ? { ...(fault as Required<Fault>), choice, gain } : [];
  });
  // Nearly every second row has some rare letter, and a trap that was only risked or a close call is hard to see coming.
  const worth = ({ gain, habit, kind }: (typeof teachable)[0]): number =>
    gain / (habit === 'rare-letters' || habit === 'close-call' || kind === 'trap-risk' ? 2 : 1);
  const [top] = teachable.toSorted((a, b) => worth(b) - worth(a));
  if (!top) return undefined;
  const trap = top.habit === 'trap' && teachable.find(({ kind }) => kind === 'trap');
  const { choice, better, kind, habit, text } = trap || top;
  const { word: played } = choice.comparison.played;
  const answer = rows.find((row) => row.choice.isWin)?.choice.comparison.played.word;

  // A try at the answer is shown beside the other likely words, and a test beside those that the guess mixed up.
  const isTry = better.probability >= LEAST_CHANCE && /ignored-clue|unlikely-word|needless-probe/.test(kind);
  const groups = choice.groupsOf(played);
  const real = groups.filter(({ colours }) => colours === choice.result.colours);
  const mixedUp = kind.startsWith('trap') ? [lookAlikesOf(choice, played)] : [...real, ...groups];
  const [ofTest, ofTry] = [
    mixedUp.map((group) => group?.likely ?? []),
    [choice.likely.filter((it) => it !== played)],
  ];
  const examples = isTry ? [] : examplesAmong([...ofTest, []], better.word, answer);
  const chance = `It fitted every row, and its chance of being the answer was ${percentInWords(better.probability)}.`;
  const purpose = better.isCandidate ? '' : 'It cannot win, and is played only to learn. ';
  return {
    row: choice.turn.rows.length + 1,
    kind,
    habit,
    tip: HABITS[habit].tip,
    text,
    better: better.word,
    why: isTry ? chance : purpose + whyBetter(choice, better, [sharper, safer]),
    examples: examples.length > 1 ? examples : examplesAmong(ofTry, better.word, answer),
  };
}
