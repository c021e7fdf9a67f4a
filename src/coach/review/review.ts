import { likelyIn } from '../../solver/game-turn.ts';
import { earlierPlaying } from '../../solver/odds/past.ts';
import { lossCostOf } from '../../solver/search/problem.ts';
import { finish, withInterim } from '../../solver/steps.ts';
import type { SolverOptions, Steps } from '../../solver/types.ts';
import { brokenRule, hardModeRulesOf } from '../../wordle/hard-mode.ts';
import { InputError } from '../../wordle/input-error.ts';
import {
  checkedRows,
  MAX_ROWS,
  outcomeOf,
  type Position,
  rowFor,
  wordsThatFit,
} from '../../wordle/position.ts';
import { parseWord } from '../../wordle/word.ts';
import { candidatesOf } from '../describe.ts';
import { typicalGuesses } from '../difficulty/difficulty.ts';
import { standingOf, turnAt } from '../words-left.ts';
import { Choice } from './choice.ts';
import { type Fault, faultOf, findingOf } from './findings.ts';
import { lessonOf } from './lesson.ts';
import { guessesOf, luckOf, skillOf } from './scores.ts';
import { headlineOf, summaryOf } from './summary.ts';
import type { ExplainedReview, ExplainedRow, OwnGame, ReviewSoFar, ScoredGame } from './types.ts';
import { EXCELLENT, sentenceFor } from './verdict.ts';
import { whyBetter } from './why.ts';
import { compare, knowing, unlikeHints } from './yardstick.ts';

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

function checked(given: Position, yardstick: SolverOptions): Position {
  const { position, status, repairs } = standingOf(given, turnAt(given, yardstick));
  if (position.rows.length === 0) throw new InputError('There is no row to review');
  if (status !== 'impossible') return position;
  const fixes = repairs.slice(0, 3).map(({ row, colours }) => `row ${row} as ${colours}`);
  const advice = fixes.length > 0 ? `It would fit with ${fixes.join(', or ')}` : 'Check its colours';
  throw new InputError(`No word fits this board, so it cannot be reviewed. ${advice}`);
}

/** The lists for a position: the yardstick's own, with the game's last word once no other fits. */
function listsFor(before: Position, game: Position, yardstick: SolverOptions): SolverOptions {
  const fits = turnAt(before, yardstick).candidates.length > 0;
  return fits ? yardstick : knowing(game.rows[game.rows.length - 1].word, yardstick);
}

/** A row as the review shows it, and what a lesson could be made from. */
interface Judged {
  row: ExplainedRow;
  choice: Choice;
  fault?: Fault;
}

function* judgeRow(index: number, game: Position, yardstick: SolverOptions): Steps<Judged> {
  const row = game.rows[index];
  const rows = game.rows.slice(0, index);
  // A row that breaks hard mode was not played under it, so it is held against every word.
  const before = { ...game, rows, hard: game.hard && !brokenRule(row.word, hardModeRulesOf(rows)) };
  const lists = listsFor(before, game, yardstick);
  const comparison = yield* compare(before, row.word, lists);
  const won = row.colours === 'ggggg';
  const after = { ...game, rows: [...rows, row] };
  const next = turnAt(after, won ? lists : listsFor(after, game, yardstick));
  yield;
  const likely = won ? [] : next.candidates.slice(0, likelyIn(next));
  const choice = new Choice(turnAt(before, lists), comparison, { colours: row.colours, likely });
  const { best, played } = comparison;
  const skill = choice.isTossUp ? 100 : skillOf(played, best, lossCostOf(choice.turn));
  const luck = luckOf(row, choice.candidates, index === MAX_ROWS - 1);
  const isBest = skill === 100;
  const cost = isBest ? 0 : Math.max(guessesOf(played) - guessesOf(best), 0);
  const risk = isBest ? 0 : Math.max(best.winChance - played.winChance, 0);
  const isSound = skill >= (index === 0 ? SOUND_OPENER : EXCELLENT);
  const fault = isSound ? undefined : yield* faultOf(choice, outcomeOf(game.rows) === 'won');
  const findings = fault ? [findingOf(fault, choice, cost)] : [];
  yield;
  const explained: ExplainedRow = {
    ...row,
    before: choice.candidates.length,
    after: won ? 1 : next.candidates.length,
    skill,
    luck,
    best: best.word,
    ...(best.offensive && { bestIsOffensive: true }),
    sentence: sentenceFor(choice, {
      skill,
      luck,
      findings,
      widenedPool: wordsThatFit(choice.turn.candidates, [row]).length === 0,
      brokeHardMode: Boolean(game.hard && !before.hard),
    }),
    cost,
    risk,
    findings,
    // A sound opener is the player's own habit, and is not answered with the same word every day.
    ...(!isBest && { why: index === 0 && findings.length === 0 ? '' : whyBetter(choice, best) }),
    wordsLeft: won ? [] : candidatesOf(next).slice(0, MOST_WORDS_LEFT),
    likelyAfter: won ? 1 : likely.length,
  };
  return { row: explained, choice, fault };
}

/** Gives no date, which would spoil that puzzle for a player of the archive. */
function withNote(row: ExplainedRow, { date }: Position, hindsight: Hindsight): ExplainedRow {
  if (!earlierPlaying(row.word, hindsight, date)) return row;
  return { ...row, note: `${row.word.toUpperCase()} had already been an answer. That costs you no skill.` };
}

/** Sidle's play for the winning word, or the answer told if it fits. Failing both, the likeliest word left stands in. */
function* ownGameOf(game: Position, options: SolverOptions, told?: string): Steps<OwnGame> {
  const known = wordsThatFit([game.rows[game.rows.length - 1].word, ...(told ? [told] : [])], game.rows);
  const left = known.length > 0 ? known.slice(0, 1) : turnAt(game, options).candidates;
  const [answer] = left;
  const rows: OwnGame['rows'] = [];
  while (outcomeOf(rows) === 'playing') {
    const position = { ...game, rows };
    // Where the two games are still the same, the player's row has been compared already.
    const isShared = rows.every(({ word }, i) => word === game.rows[i]?.word);
    const lists = listsFor(position, { rows: [rowFor(answer, answer)] }, options);
    const { best } = yield* compare(position, isShared ? game.rows[rows.length]?.word : undefined, lists);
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
  const scores = noted(yield* withInterim(scoreGame(given, yardstick), noted));
  const { position, status } = scores;
  const unlike = unlikeHints(position, yardstick, hindsight);
  // Sidle plays as auto-play would. Where that is the yardstick's way, its searches need not be made again.
  const options = unlike ? hindsight : yardstick;
  const ownGame = status === 'playing' ? undefined : yield* ownGameOf(position, options, hindsight.answer);
  const told = { ...scores, ...(ownGame && { ownGame }), ...(unlike && { unlikeHints: unlike }) };
  const isKnown = ownGame && (status === 'won' || ownGame.answer === hindsight.answer);
  const difficulty = isKnown && { typicalGuesses: typicalGuesses(ownGame.answer) };
  return { ...told, ...difficulty, headline: headlineOf(told), summary: summaryOf(told) };
}

/** The last row of a position alone, as its game's review would have it. */
export function* gradeRow(given: Position, yardstick: SolverOptions, hints = yardstick): Steps<ExplainedRow> {
  const position = checked(given, yardstick);
  const { row } = yield* judgeRow(position.rows.length - 1, position, yardstick);
  return { ...row, note: unlikeHints(position, yardstick, hints) };
}

/** Every row, the game's scores and its lesson, without Sidle's own game. */
export function* scoreGame(given: Position, yardstick: SolverOptions): Steps<ScoredGame, ReviewSoFar> {
  const position = checked(given, yardstick);
  const status = outcomeOf(position.rows);
  const judged: Judged[] = [];
  for (const index of position.rows.keys()) {
    judged.push(yield* judgeRow(index, position, yardstick));
    yield { position, status, rows: judged.map(({ row }) => row) };
  }
  const rows = judged.map(({ row }) => row);
  const lesson = lessonOf(judged);
  const mean = (score: 'skill' | 'luck'): number =>
    rows.reduce((sum, row) => sum + row[score], 0) / rows.length;
  const { best } = yield* compare({ ...position, rows: [] }, rows[0].word, yardstick);
  const scores = { skill: mean('skill'), luck: mean('luck'), par: guessesOf(best) };
  return { position, status, rows, ...scores, ...(lesson && { lesson }) };
}

/** `review`, in the steps of `reviewAgainst`. */
export function reviewInSteps(
  position: Position,
  { weighPast, answer: told, history, undatedAnswers, ...options }: ReviewOptions = {},
): Steps<ExplainedReview, ReviewSoFar> {
  const answer = told === undefined ? undefined : parseWord(told);
  if (answer && wordsThatFit([answer], checkedRows(position.rows)).length === 0) {
    throw new InputError(`${answer.toUpperCase()} cannot be the answer: it does not give these colours`);
  }
  // The player's favourite opener is ignored: skill is measured against the strategy's own choice.
  const past = { history, undatedAnswers };
  const yardstick = { ...options, firstGuess: undefined, ...(weighPast && past) };
  return reviewAgainst(position, yardstick, { ...options, ...past, answer });
}

/** Rates each row of a game, finished or not. With no options, the yardstick is the extension's. */
export function review(position: Position, options: ReviewOptions = {}): ExplainedReview {
  return finish(reviewInSteps(position, options));
}
