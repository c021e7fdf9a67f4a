import type { Rating } from '../../coach/openers/rate.ts';
import type { Sheet } from '../../coach/openers/sheet.ts';
import { type OpenerTable, type RankedOpener, rankingOf } from '../../coach/openers/table.ts';
import type { TreeNode } from '../../coach/openers/tree.ts';
import { spellOpener } from '../../formats/opener.ts';
import type { Depth } from '../../solver/search/rating.ts';
import { counted, percent, whole } from '../../wording/numbers.ts';
import type { CommandOptions } from '../flags.ts';
import { conditionsOf } from '../report/report.ts';
import { columns, prose, spell, style, table as textTable } from './terminal.ts';

interface RatedUnder {
  options: CommandOptions;
  depth: Depth;
  table?: OpenerTable;
}

function conditions(options: CommandOptions): string {
  const past =
    (options.history?.length || options.undatedAnswers) && options.pool === 'likely' && !options.answers
      ? ['with past answers']
      : [];
  return [`Strategy ${options.strategy}`, ...conditionsOf(options), ...past].join(', ');
}

function methodNote({ options, depth, table }: RatedUnder): string {
  if (!table) {
    if (options.strategy !== 'best') return 'Each figure comes from playing the strategy on.';
    if (depth === 'prove') return 'The figures are exact.';
    return 'Each opener had the same search. Best play may take slightly fewer guesses; --prove finds out.';
  }
  const mode = options.hard ? 'hard' : 'normal';
  const ranking = rankingOf(table, mode);
  return (
    `Rank is among ${counted(ranking.length, 'everyday word')}, and a year is 365 games against the best of them, ` +
    `${spellOpener(ranking[0].words)}. The figures assume Sidle's play with everyday words from there on. They come ` +
    `from a quick search, and are mostly good to ${table[mode].margin} guesses.`
  );
}

function standingCells({ rank, extraPerYear }: RankedOpener): string[] {
  const extra = Math.round(extraPerYear);
  return [whole(rank), extra > 0 ? `+${whole(extra)}` : String(extra)];
}

function pairNote({ words, secondAllowed }: Rating): string[] {
  if (secondAllowed === undefined) return [];
  const allows = `Hard mode allows ${spell(words[1])} after ${spell(words[0])} in ${percent(secondAllowed, 1)} of games`;
  return prose(`${allows}; the strategy's word stands in for the rest.`);
}

export function ratingParagraphs(ratings: readonly Rating[], under: RatedUnder): string[][] {
  const header = ['Opener', 'Guesses', 'Wins', ...(under.table ? ['Rank', 'Guesses a year'] : [])];
  const rows = ratings.map((rating) => [
    spellOpener(rating.words),
    rating.expectedGuesses.toFixed(3),
    percent(rating.winChance, 1),
    ...(under.table ? standingCells(rating as RankedOpener) : []),
  ]);
  return [
    [style.bold(conditions(under.options))],
    textTable(header, rows),
    ratings.flatMap(pairNote),
    prose(methodNote(under)).map(style.dim),
  ];
}

export function sheetParagraphs(
  { word, replies }: Sheet,
  options: CommandOptions,
  unmask = false,
): string[][] {
  const cells = replies.map(
    ({ colours, word, offensive }) => `${colours} ${spell(word, offensive && !unmask)}`,
  );
  // With five letters, that is six columns, which keep the longest sheet to one page.
  const across = Math.floor(80 / (2 * word.length + 3));
  const height = Math.ceil(cells.length / across);
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from({ length: across }, (_, column) => cells[column * height + row] ?? ''),
  );
  return [
    [style.bold(`What to play after ${spell(word)}`), conditions(options)],
    height > 0 ? columns(rows, 'l'.repeat(across)) : [],
    prose('x is grey, y yellow and g green. No word of the pool gives any other colouring.'),
  ];
}

/** One line for each position, indented by its row: the colours that lead there, and the guess. */
export function treeLines(
  node: TreeNode,
  write: (word: string) => string,
  indent = '',
  colours = '',
): string[] {
  const { guess, count, wins, next = {}, lost } = node;
  const notes = [count > 1 && counted(count, 'word'), lost && `loses ${lost.map(write).join(' ')}`].filter(
    Boolean,
  );
  const line = [colours, write(guess) + (wins ? '*' : ''), notes.length > 0 && `(${notes.join('; ')})`];
  return [
    indent + line.filter(Boolean).join(' '),
    ...Object.entries(next).flatMap(([each, child]) => treeLines(child, write, `${indent}  `, each)),
  ];
}
