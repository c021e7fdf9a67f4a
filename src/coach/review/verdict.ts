// A row's own sentence: how good the guess was, and what came of it.
import { counted, whole } from '../../wording/numbers.ts';
import { wordsThatFit } from '../../wordle/position.ts';
import type { Choice } from './choice.ts';
import type { Finding } from './types.ts';

/** What a row's sentence tells beyond the choice itself. */
interface Circumstances {
  skill: number;
  luck: number;
  findings: readonly Finding[];
  isUnjudged?: true;
  /** No word that Sidle knows gave its colours. */
  stumps: boolean;
  /** No word of the pool gave its colours. */
  widenedPool: boolean;
  brokeHardMode: boolean;
}

type Scale = [least: number, phrase: string][];

/** The skill from which a guess is called good. */
export const GOOD = 80;
/** And the skill from which it is excellent, and has no finding. */
export const EXCELLENT = 93;

const SKILL: Scale = [
  [EXCELLENT, 'excellent'],
  [GOOD, 'good'],
  [55, 'fair'],
  [0, 'weak'],
];

/** The luck from which a guess is said to have had some. */
export const LUCKY = 65;

const LUCK: Scale = [
  [85, 'With a lot of luck, it'],
  [LUCKY, 'With some luck, it'],
  [35, 'It'],
  [15, 'With poor luck, it'],
  [0, 'With very poor luck, it'],
];

function phrase(scale: Scale, value: number): string {
  return (scale.find(([least]) => value >= least) as Scale[number])[1];
}

/** A guess's skill in one word. */
export const skillInAWord = (skill: number): string => phrase(SKILL, skill);

/** How good the guess was, and why it is sound where it may not look it. */
function verdictOf(choice: Choice, { skill, findings }: Circumstances): string {
  const { best, played } = choice.comparison;
  const hasMerit = findings.length === 0 && !choice.isWin;
  const kind = `${skill >= EXCELLENT ? 'an' : 'a'} ${skillInAWord(skill)} guess`;
  let verdict = skill === 100 ? 'as good as Sidle’s choice' : kind;
  if (played.word === best.word) verdict = 'Sidle’s choice too';
  if (hasMerit && choice.isStuck)
    return `${verdict}: hard mode left no way out of the trap but one word at a time`;
  if (hasMerit && choice.isTossUp) return 'as good a pick as any: it was a toss-up';
  return hasMerit &&
    !played.isCandidate &&
    choice.turn.rows.length > 0 &&
    choice.testedBy(played.word).length > 1
    ? `${verdict}: it could not be the answer, but it tested new letters`
    : verdict;
}

function winOf(
  { name, likely, candidates, comparison: { played } }: Choice,
  { stumps, widenedPool }: Circumstances,
): string {
  if (stumps) return `${name} won the game, and it is a word that Sidle does not know.`;
  if (widenedPool) return `${name} won the game.`;
  if (!likely.includes(played.word)) return `${name} won the game, against the odds!`;
  if (likely.length > 1)
    return `${name} won the game, with ${whole(likely.length)} likely words to choose from!`;
  return `${name} won the game: it was the only ${candidates.length > 1 ? 'likely ' : ''}word left.`;
}

function missOf(choice: Choice, { luck, findings, stumps, widenedPool }: Circumstances): string {
  const { likely, result, turn } = choice;
  if (stumps) return 'No word that Sidle knows gives these colours, so their luck counts as even.';
  if (turn.rowsLeft === 1) {
    const isOneOfThem = likely.length > 1 && likely.includes(choice.comparison.played.word);
    return isOneOfThem
      ? `It was one of ${whole(likely.length)} likely words, but not the one.`
      : 'It was not the answer.';
  }
  // Few words left count as good luck, but nobody feels lucky in a trap.
  const it = findings.some(({ kind }) => kind === 'trap') ? 'It' : phrase(LUCK, luck);
  const after = result.likely.length;
  if (widenedPool)
    return `None of the words that Sidle expected gives these colours. Of the others it left ${whole(after)}.`;
  if (turn.rows.length === 0) return `${it} left ${counted(after, 'likely word')}.`;
  const kept = wordsThatFit(likely, [{ ...result, word: choice.comparison.played.word }]).length;
  const all = counted(likely.length, 'likely word');
  let effect = `${it} cut ${all} to ${whole(kept)}`;
  if (kept === 0) effect = `It ruled out ${likely.length > 1 ? `all ${all}` : 'the one likely word'}`;
  if (kept === likely.length)
    effect = kept > 1 ? `It ruled out none of the ${all}` : 'The one likely word was still to be played';
  // With fewer words to share the odds, a rarer one can become likely, and the least likely can drop out.
  if (after > kept) return `${effect}, and ${counted(after - kept, 'rarer word')} then became likely.`;
  return after < kept ? `${effect}, of which ${whole(after)} stayed likely.` : `${effect}.`;
}

/** A win is told first. It names no word but the one played, so that it can be read before the game is over. */
export function sentenceFor(choice: Choice, circumstances: Circumstances): string {
  const { skill, findings, isUnjudged, brokeHardMode } = circumstances;
  if (isUnjudged && !choice.isWin)
    return `Sidle knew no word that fitted by now, so it cannot judge ${choice.name}.`;
  const verdict = verdictOf(choice, circumstances);
  // A win needs no verdict when there was no choice, or when a finding gives it.
  const isJudged = !isUnjudged && findings.length === 0 && (choice.likely.length > 1 || skill < 100);
  const sentences = choice.isWin
    ? [winOf(choice, circumstances), isJudged && `It was ${verdict}.`]
    : [`${choice.name} was ${verdict}.`, missOf(choice, circumstances)];
  return [...sentences, brokeHardMode && 'Hard mode would have refused it.'].filter(Boolean).join(' ');
}
