import type { ExplainedReview, ExplainedRow, Lesson, OwnGame } from '../../coach/review/types.ts';
import type { GameScore } from '../../library/games.ts';
import { type Difficulty, difficultySentence } from '../../wording/difficulty.ts';
import { STUMPED } from '../../wording/ending.ts';
import { counted, whole } from '../../wording/numbers.ts';
import { scoresLine } from '../../wording/scores.ts';
import { isWin } from '../../wordle/feedback.ts';
import { MAX_ROWS, outcomeOf, type Row, rowFor } from '../../wordle/position.ts';
import { columns, prose, spell, style, table, tiles, widthOf, wrap } from './terminal.ts';

export interface ReviewView {
  /** Whether words that may be the answer can be shown. */
  spoils: boolean;
  unmask?: boolean;
}

const INDENT = '     ';
const WORDS_SHOWN = 12;

const dim = (lines: string[]): string[] => lines.map((line) => style.dim(line));

const COLUMNS = ['Skill', 'Luck', 'Likely', 'All'];
/** Rows are printed as they come, so a column cannot wait to learn its widest figure. */
const FIGURE_WIDTH = 7;

function tableLine(lead: string, figures: string[], best: string | false): string {
  return [lead, ...COLUMNS.map((_, i) => (figures[i] ?? '').padStart(FIGURE_WIDTH)), best ? ` ${best}` : '']
    .join(' ')
    .trimEnd();
}

export function reviewHeading(first: Row, { spoils }: ReviewView): string {
  return style.dim(
    tableLine(' '.repeat(INDENT.length + widthOf(tiles(first))), COLUMNS, spoils && 'Sidle’s choice'),
  );
}

function wordsLeftLines({ wordsLeft, likelyAfter }: ExplainedRow, index: number, unmask = false): string[] {
  const words = wordsLeft
    .slice(0, Math.min(likelyAfter, WORDS_SHOWN))
    .map(({ word, offensive }) => spell(word, !unmask && offensive));
  if (words.length === 0) return [];
  const more = likelyAfter > words.length ? [`and ${whole(likelyAfter - words.length)} more`] : [];
  return dim(
    wrap([index === MAX_ROWS - 1 ? 'Still fitted:' : 'Likely after it:', ...words, ...more], ' ', INDENT),
  );
}

export function rowLines(row: ExplainedRow, index: number, { spoils, unmask }: ReviewView): string[] {
  const best = spell(row.best, !unmask && row.bestIsOffensive);
  const goesOn = !isWin(row.colours) && index < MAX_ROWS - 1;
  const counts = goesOn ? [row.likelyAfter, row.after] : [];
  const figures = row.isUnjudged ? [] : [row.skill, row.luck, ...counts].map(whole);
  const sentences = [
    row.sentence,
    ...row.findings.map(({ text }) => text),
    spoils && row.why && row.findings.length > 0 && `Sidle would play ${best}. ${row.why}`,
    row.note,
  ];
  return [
    tableLine(`  ${index + 1}. ${tiles(row)}`, figures, spoils && Boolean(row.why) && best),
    ...sentences.flatMap((sentence) => (sentence ? prose(sentence, INDENT) : [])),
    ...(spoils ? wordsLeftLines(row, index, unmask) : []),
  ];
}

function result(player: string, rows: readonly Row[]): string {
  return outcomeOf(rows) === 'won'
    ? `${player}: ${counted(rows.length, 'guess', 'guesses')}`
    : `${player}: lost`;
}

function sideBySide(rows: readonly Row[], own: OwnGame, unmask = false): string[] {
  const pairs = Array.from({ length: Math.max(rows.length, own.rows.length) }, (_, i) => [
    rows[i] ? tiles(rows[i]) : '',
    own.rows[i] ? tiles(own.rows[i], !unmask && own.rows[i].offensive) : '',
  ]);
  const caveat =
    'Sidle does not know the answer, so it played for the likeliest word left; --answer names it.';
  return [
    ...columns([[result('You', rows), result('Sidle', own.rows)], ...pairs], 'll'),
    ...(outcomeOf(own.rows) === 'playing' ? dim(prose(STUMPED, '  ')) : []),
    ...(own.supposed ? dim(prose(caveat, '  ')) : []),
  ];
}

const SCALE =
  'Skill is 100 for a guess as good as Sidle’s, and luck is 50 when the colours were as kind as you could expect. ' +
  'Likely and All count the words that a row left.';

function lessonLines({ row, tip, text, better, why, examples }: Lesson, spoils: boolean): string[] {
  const evidence = [
    ...prose(`Better: ${spell(better)}. ${why}`),
    ...examples.map((answer) => `  ${tiles(rowFor(better, answer))}  if the word is ${spell(answer)}`),
  ];
  return [style.bold(`Tip: ${tip}.`), ...prose(`In row ${row}, ${text}`), ...(spoils ? evidence : [])];
}

/** The paragraphs that need every row. */
export function closingLines(review: ExplainedReview, { spoils, unmask }: ReviewView): string[][] {
  const { position, headline, lesson, ownGame } = review;
  return [
    [style.bold(headline)],
    lesson ? lessonLines(lesson, spoils) : [],
    review.spread ? prose(difficultySentence(review as Difficulty, position)) : [],
    spoils && ownGame ? sideBySide(position.rows, ownGame, unmask) : [],
    [style.bold(scoresLine(review)), ...dim(prose(`${SCALE} ${review.unlikeHints ?? ''}`.trim()))],
    spoils
      ? []
      : prose(
          'Sidle’s choices, the better word and the words left may include the answer: --show-missed shows them.',
        ),
  ];
}

/** A line for each game, and the means of those that have scores. */
export function gameLines(games: readonly GameScore[]): string[][] {
  const scored = games.filter(({ reason }) => !reason);
  if (scored.length === 0) return [['There is no game to score.']];
  const mean = (score: 'skill' | 'luck'): number =>
    scored.reduce((sum, game) => sum + Number(game[score]), 0) / scored.length;
  const cells = games.map(({ date, skill, luck }) => [
    date ?? 'no date',
    ...[skill, luck].map((score) => (score === null ? '-' : whole(score))),
  ]);
  const means = scoresLine({ skill: mean('skill'), luck: mean('luck') });
  return [table(['Date', 'Skill', 'Luck'], cells), [`${counted(scored.length, 'game')} · ${means}`]];
}
