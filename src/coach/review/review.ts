import { type GameTurn, likelyIn } from '../../solver/game-turn.ts';
import { wasPlayed } from '../../solver/odds/past.ts';
import { lossCostOf } from '../../solver/search/problem.ts';
import { finish, withInterim } from '../../solver/steps.ts';
import type { SolverOptions, Steps } from '../../solver/types.ts';
import { noWordFits } from '../../wording/ending.ts';
import { isWin } from '../../wordle/feedback.ts';
import { brokenRule, hardModeRulesOf } from '../../wordle/hard-mode.ts';
import { InputError } from '../../wordle/input-error.ts';
import {
  checkedRows,
  lengthOf,
  MAX_ROWS,
  outcomeOf,
  type Position,
  rowFor,
  wordsThatFit,
} from '../../wordle/position.ts';
import { parseWord } from '../../wordle/word.ts';
import { candidatesOf } from '../describe.ts';
import { difficultyOf } from '../difficulty/difficulty.ts';
import { standingOf, turnAt } from '../words-left.ts';
import { Choice } from './choice.ts';
import { type Fault, faultOf, findingOf } from './findings.ts';
import { headlineOf } from './headline.ts';
import { lessonOf } from './lesson.ts';
import { guessesOf, luckOf, skillOf } from './scores.ts';
import { once, Searches } from './searches.ts';
import { summaryOf } from './summary.ts';
import type { ExplainedReview, ExplainedRow, GameScores, OwnGame, ReviewSoFar, ScoredGame } from './types.ts';
import { EXCELLENT, sentenceFor } from './verdict.ts';
import { whyBetter } from './why.ts';
import { knowing, unlikeHints } from './yardstick.ts';

export interface ReviewOptions extends SolverOptions {
  /** Lets past answers shape the odds that skill is measured by. Otherwise they only add notes. */
  weighPast?: boolean;
  /** The answer of a game that was not won, for Sidle's own game. */
  answer?: string;
}

/** The options of the player's hints, and a lost game's answer: for Sidle's own game and notes, never a score. */
type Hindsight = Omit<ReviewOptions, 'weighPast'>;

/** An opener is played daily, so it has a finding only below this skill. */
const SOUND_OPENER = 91;
const MOST_WORDS_LEFT = 100;
/** For colours that no known word gives, which say nothing of how kind they were. */
const EVEN_LUCK = 50;

function checked(given: Position, yardstick: SolverOptions): Position {
  const { position, status, repairs } = standingOf(given, turnAt(given, yardstick));
  if (position.rows.length === 0) throw new InputError('There is no row to review');
  if (status !== 'impossible') return position;
  const fixes = repairs.slice(0, 3).map(({ row, colours }) => `row ${row} as ${colours}`);
  const refusal = `${noWordFits(position)} this board, so it cannot be reviewed`;
  const advice = fixes.length > 0 ? `It would fit with ${fixes.join(', or ')}` : 'Check its colours';
  throw new InputError(position.custom ? refusal : `${refusal}. ${advice}`);
}

/** A position on the yardstick's own lists. Once no word of those fits, it is `isStumped`, and has the game's last word. */
function searchesAt(
  position: Position,
  lastWord: string,
  yardstick: SolverOptions,
): { searches: Searches; isStumped: boolean } {
  const own = new Searches(position, yardstick);
  const isStumped = own.turn.candidates.length === 0;
  return { searches: isStumped ? new Searches(position, knowing(lastWord, yardstick)) : own, isStumped };
}

/** A row's `par` is the guesses that best play expects from before it. */
type RowScores = Record<'skill' | 'luck' | 'cost' | 'par', number> & Pick<ExplainedRow, 'isUnjudged'>;
/** A row's scores, with what they came from and the turn after the row. */
type ScoredRow = { scores: RowScores; choice: Choice; searches: Searches; next: GameTurn; stumps: boolean };

function* scoreRow(index: number, game: Position, yardstick: SolverOptions): Steps<ScoredRow> {
  const row = game.rows[index];
  const rows = game.rows.slice(0, index);
  const lastWord = game.rows[game.rows.length - 1].word;
  // A row that breaks hard mode was not played under it, so it is held against every word.
  const before = { ...game, rows, hard: game.hard && !brokenRule(row.word, hardModeRulesOf(rows)) };
  const { searches, isStumped } = searchesAt(before, lastWord, yardstick);
  const { best: found, played } = yield* searches.compare(row.word);
  const after = searchesAt({ ...game, rows: [...rows, row] }, lastWord, yardstick);
  const [next, stumps] = [after.searches.turn, after.isStumped];
  // Sidle has no better guess where it knows no word that fits, and no odds for a winning word that it lacks.
  const isUnjudged = isStumped || (stumps && isWin(row.colours));
  const best = isUnjudged ? played : found;
  yield;
  const likely = isWin(row.colours) || stumps ? [] : next.candidates.slice(0, likelyIn(next));
  const choice = new Choice(searches.turn, { best, played }, { colours: row.colours, likely });
  const skill = choice.isTossUp ? 100 : skillOf(played, best, lossCostOf(choice.turn));
  const isLuckKnown = !stumps || (choice.isWin && !isStumped);
  const luck = isLuckKnown ? luckOf(row, choice.candidates, index === MAX_ROWS - 1) : EVEN_LUCK;
  const cost = skill === 100 ? 0 : Math.max(guessesOf(played) - guessesOf(best), 0);
  const scores = { skill, luck, cost, par: guessesOf(found), ...(isUnjudged && { isUnjudged }) };
  return { scores, choice, searches, next, stumps };
}

function totalsOf(rows: readonly RowScores[]): Omit<GameScores, 'rows'> {
  // A first row goes unjudged only when it is the whole game.
  const judged = rows.filter(({ isUnjudged }, i) => !isUnjudged || i === 0);
  const mean = (score: 'skill' | 'luck'): number =>
    judged.reduce((sum, row) => sum + row[score], 0) / judged.length;
  return { skill: mean('skill'), luck: mean('luck'), par: rows[0].par };
}

/** A row as the review shows it, and what a lesson could be made from. */
interface Judged extends Pick<ScoredRow, 'scores' | 'choice'> {
  row: ExplainedRow;
  fault?: Fault;
}

function* judgeRow(index: number, game: Position, yardstick: SolverOptions): Steps<Judged> {
  const row = game.rows[index];
  const { scores, choice, searches, next, stumps } = yield* scoreRow(index, game, yardstick);
  const { skill, luck, cost, isUnjudged } = scores;
  const { best, played } = choice.comparison;
  const won = choice.isWin;
  const isBest = skill === 100;
  const risk = isBest ? 0 : Math.max(best.winChance - played.winChance, 0);
  const isSound = skill >= (index === 0 ? SOUND_OPENER : EXCELLENT);
  const fault = isSound ? undefined : yield* faultOf(choice, searches, outcomeOf(game.rows) === 'won');
  const findings = fault ? [findingOf(fault, choice, cost)] : [];
  yield;
  const explained: ExplainedRow = {
    ...row,
    before: choice.candidates.length,
    after: won ? 1 : next.candidates.length,
    skill,
    luck,
    ...(isUnjudged && { isUnjudged }),
    best: best.word,
    ...(best.offensive && { bestIsOffensive: true }),
    sentence: sentenceFor(choice, {
      skill,
      luck,
      findings,
      isUnjudged,
      stumps,
      widenedPool: wordsThatFit(choice.turn.candidates, [row]).length === 0,
      brokeHardMode: Boolean(game.hard && !choice.turn.hard),
    }),
    cost,
    risk,
    findings,
    // A sound opener is the player's own habit, and is not answered with the same word every day.
    ...(!isBest && { why: index === 0 && findings.length === 0 ? '' : whyBetter(choice, best) }),
    wordsLeft: won || stumps ? [] : candidatesOf(next).slice(0, MOST_WORDS_LEFT),
    likelyBefore: choice.likely.length,
    likelyAfter: won ? 1 : choice.result.likely.length,
  };
  return { row: explained, scores, choice, fault };
}

/** Gives no date, which would spoil that puzzle for a player of the archive. */
function withNote(row: ExplainedRow, { date, custom }: Position, hindsight: Hindsight): ExplainedRow {
  if (custom || !wasPlayed(row.word, hindsight, date)) return row;
  return { ...row, note: `${row.word.toUpperCase()} had already been an answer. That costs you no skill.` };
}

/** Sidle's play for the winning word, or the answer told if it fits. Failing both, the likeliest word left stands in. */
function* ownGameOf(game: Position, options: SolverOptions, told?: string): Steps<OwnGame> {
  const known = wordsThatFit([game.rows[game.rows.length - 1].word, ...(told ? [told] : [])], game.rows);
  const left = known.length > 0 ? known.slice(0, 1) : turnAt(game, options).candidates;
  const [answer] = left;
  const rows: OwnGame['rows'] = [];
  while (outcomeOf(rows) === 'playing') {
    const searches = new Searches({ ...game, rows }, options);
    if (searches.turn.candidates.length === 0) break;
    const { best } = yield* searches.compare();
    rows.push({ ...rowFor(best.word, answer), ...(best.offensive && { offensive: true }) });
  }
  return { answer, supposed: left.length > 1, rows };
}

/** Reviews a game against a yardstick. It yields the rows so far after each, and pauses every few milliseconds. */
export function* reviewAgainst(
  given: Position,
  yardstick: SolverOptions,
  hindsight: Hindsight = yardstick,
): Steps<ExplainedReview, ReviewSoFar> {
  const noted = <Part extends ReviewSoFar>(part: Part): Part => ({
    ...part,
    rows: part.rows.map((row) => withNote(row, part.position, hindsight)),
  });
  const scores = noted(yield* withInterim(scoreGame(given, yardstick, hindsight), noted));
  const { position, status } = scores;
  const unlike = unlikeHints(position, yardstick, hindsight);
  // Sidle plays as auto-play would. Where that is the yardstick's way, its searches need not be made again.
  const options = unlike ? hindsight : yardstick;
  const ownGame = status === 'playing' ? undefined : yield* ownGameOf(position, options, hindsight.answer);
  const told = { ...scores, ...(ownGame && { ownGame }), ...(unlike && { unlikeHints: unlike }) };
  const isKnown = ownGame && (status === 'won' || ownGame.answer === hindsight.answer);
  // The estimate is fitted to players of the daily game, and holds for no other.
  const difficulty = isKnown && !position.custom && difficultyOf(ownGame.answer);
  const game = { ...told, ...difficulty };
  return { ...game, headline: headlineOf(game), summary: summaryOf(game) };
}

/** The last row of a position alone, as its game's review would have it. */
export function* gradeRow(given: Position, yardstick: SolverOptions, hints = yardstick): Steps<ExplainedRow> {
  const position = checked(given, yardstick);
  const { row } = yield* judgeRow(position.rows.length - 1, position, yardstick);
  return { ...row, note: unlikeHints(position, yardstick, hints) };
}

/** A game's scores as its review has them, without the findings, which take longer. */
export function* scoresOf(given: Position, yardstick: SolverOptions): Steps<GameScores> {
  const position = checked(given, yardstick);
  function* scoresAt(index: number): Steps<RowScores> {
    return (yield* scoreRow(index, position, yardstick)).scores;
  }
  // Scoring an opener goes through every word even when its searches are remembered, so it is remembered too.
  const rows = [yield* once(yardstick, { ...position, rows: [position.rows[0]] }, 'scores', scoresAt(0))];
  while (rows.length < position.rows.length) rows.push(yield* scoresAt(rows.length));
  return { ...totalsOf(rows), rows: rows.map(({ cost }) => ({ cost })) };
}

/** Every row, the game's scores and its lesson, without Sidle's own game. */
export function* scoreGame(
  given: Position,
  yardstick: SolverOptions,
  { history, undatedAnswers }: SolverOptions = {},
): Steps<ScoredGame, ReviewSoFar> {
  const position = checked(given, yardstick);
  const status = outcomeOf(position.rows);
  const judged: Judged[] = [];
  for (const index of position.rows.keys()) {
    judged.push(yield* judgeRow(index, position, yardstick));
    yield { position, status, rows: judged.map(({ row }) => row) };
  }
  const rows = judged.map(({ row }) => row);
  let lesson = lessonOf(judged);
  // Hints know the past answers, and a guess that was excellent by them must not become the game's lesson.
  const informed = !position.custom &&
    (history ?? undatedAnswers) && { ...yardstick, history, undatedAnswers };
  while (
    lesson &&
    informed &&
    (yield* scoreRow(lesson.row - 1, position, informed)).scores.skill >= EXCELLENT
  ) {
    judged[lesson.row - 1].fault = undefined;
    lesson = lessonOf(judged);
  }
  return {
    position,
    status,
    rows,
    ...totalsOf(judged.map(({ scores }) => scores)),
    ...(lesson && { lesson }),
  };
}

/** The player's favourite opener is ignored: skill is measured against the strategy's own choice. */
export function yardstickOf({
  weighPast,
  history,
  undatedAnswers,
  ...options
}: ReviewOptions): SolverOptions {
  return { ...options, firstGuess: undefined, ...(weighPast && { history, undatedAnswers }) };
}

/** `review`, in the steps of `reviewAgainst`. */
export function reviewInSteps(
  position: Position,
  { answer: told, ...options }: ReviewOptions = {},
): Steps<ExplainedReview, ReviewSoFar> {
  const answer = told === undefined ? undefined : parseWord(told, lengthOf(position));
  if (answer && wordsThatFit([answer], checkedRows(position.rows)).length === 0) {
    throw new InputError(`${answer.toUpperCase()} cannot be the answer: it does not give these colours`);
  }
  return reviewAgainst(position, yardstickOf(options), { ...options, answer });
}

/** Rates each row of a game, finished or not. With no options, the yardstick is the extension's. */
export function review(position: Position, options: ReviewOptions = {}): ExplainedReview {
  return finish(reviewInSteps(position, options));
}
