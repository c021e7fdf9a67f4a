import type { AdviceWithWords, Standing, Suggestion } from '../../coach/types.ts';
import type { Quality } from '../../solver/types.ts';
import {
  comparison,
  merit,
  outlook,
  strictLead,
  trapSentence,
  wayOut,
  wordsLeftPhrase,
  wrongRowsSentence,
} from '../../wording/advice.ts';
import { noWordFits } from '../../wording/ending.ts';
import { counted, percent, whole } from '../../wording/numbers.ts';
import { outcomeOf, wrongRows } from '../../wordle/position.ts';
import { columns, prose, spell, style, table, tiles, wrap } from './terminal.ts';

const BUCKETS_SHOWN = 8;
const WORDS_PER_BUCKET = 6;

const SOURCES: Record<Quality, string> = {
  opening: 'Worked out in advance; ~ marks an estimate.',
  heuristic: 'Ranked one move ahead; ~ marks an estimate.',
  searched: 'The best that Sidle found; ~ marks an estimate.',
  proven: 'Fully checked: no guess beats the first.',
};

/** Writes a word in capitals, or masked if it is offensive. */
export type Speller = (word: string) => string;

export function spellerFor({ candidates, suggestions, strict }: AdviceWithWords, unmask = false): Speller {
  const offensive = new Set(
    [...candidates, ...suggestions, ...(strict ? [strict] : [])]
      .filter((each) => each.offensive)
      .map((each) => each.word),
  );
  return (word) => spell(word, !unmask && offensive.has(word));
}

/** A proof makes the figures of every suggestion exact, but not those of another word that is tried. */
function isExact({ quality, suggestions }: AdviceWithWords, word: string): boolean {
  return quality === 'proven' && suggestions.some((each) => each.word === word);
}

function suggestionTable(
  guesses: readonly Suggestion[],
  analysis: AdviceWithWords,
  write: Speller,
): string[] {
  const rows = guesses.map((each, i) => {
    const { expectedLeft, largestBucket } = each.amongLikely ?? each;
    const mark = isExact(analysis, each.word) ? '' : '~';
    return [
      i === 0 ? style.bold(write(each.word)) : write(each.word),
      mark + each.expectedGuesses.toFixed(2),
      mark + percent(each.winChance, 1).replace('>99.9%', '99.9%'),
      each.isCandidate ? percent(each.probability, 1) : 'no',
      expectedLeft.toFixed(1),
      whole(largestBucket),
      each.bits.toFixed(2),
    ];
  });
  return table(['Guess', 'Guesses to go', 'Wins', 'Is the answer', 'Leaves', 'At most', 'Bits'], rows);
}

export function suggestionLines(analysis: AdviceWithWords, write: Speller): string[] {
  const { suggestions, quality, vocabulary } = analysis;
  if (suggestions.length === 0) return [];
  const amongEveryday = quality === 'proven' && vocabulary === 'everyday';
  const [best] = suggestions;
  return [
    ...prose(`${write(best.word)}: ${merit(best, analysis)}. ${outlook(best)}.`),
    '',
    ...suggestionTable(suggestions, analysis, write),
    ...suggestions.flatMap(({ word, obscure }) =>
      obscure ? prose(`${write(word)}: ${obscure.text}`, '  ') : [],
    ),
    style.dim(
      `  ${amongEveryday ? 'Fully checked: with everyday words, no guess beats the first.' : SOURCES[quality]}`,
    ),
  ];
}

/** How far a proof has got. */
export function proofLine(analysis: AdviceWithWords | undefined, namesWord: boolean): string {
  const [best] = analysis?.suggestions ?? [];
  const { checked, of } = analysis?.progress ?? {};
  const stage = checked && of ? `Checked ${whole(checked)} of ${whole(of)} guesses` : 'Searching';
  if (!best || !namesWord) return stage;
  return `${stage}; best so far ${spell(best.word, best.offensive)} (${best.expectedGuesses.toFixed(3)})`;
}

export function strictLines({ strict, suggestions }: AdviceWithWords, write: Speller): string[] {
  if (!strict) return [];
  const lead = strictLead(strict.quality === 'proven', strict.word === suggestions[0].word);
  return prose(`${lead} ${write(strict.word)}. ${strict.text}`);
}

/** Without `write`, for a player who has asked to see no word. */
export function trapLines(analysis: AdviceWithWords, write?: Speller): string[] {
  const { trap, givesAway } = analysis;
  if (!trap || (givesAway && !write)) return [];
  const { probe } = trap;
  const safer =
    write && probe && `${write(probe.word)} ${wayOut(trap, probe.winChance, isExact(analysis, probe.word))}`;
  return prose(`Trap: ${trapSentence(trap, write !== undefined)} ${safer ?? ''}`.trim()).map(style.yellow);
}

export function repairLines({ repairs, position }: Standing): string[] {
  const unknown = 'The answer may be a word that Sidle lacks.';
  if (repairs.length === 0)
    return [position.custom ? unknown : 'No single change of colour mends it; check the letters too.'];
  const rows = repairs.map(({ row, colours }, i) => [
    `${i + 1}.`,
    `row ${row}`,
    tiles({ word: position.rows[row - 1].word, colours }),
  ]);
  const changes = repairs.length === 1 ? 'This change' : 'Any one of these changes';
  return [
    position.custom
      ? `${unknown} If instead a colour is wrong, this would fit:`
      : `${changes} would mend it:`,
    ...columns(rows, 'rll'),
  ];
}

export function triedParagraphs(analysis: AdviceWithWords, write: Speller): string[][] {
  const { tried } = analysis;
  if (!tried) return [];
  const word = tried.word.toUpperCase();
  if (!tried.legal) return [prose(`${word} cannot be played. ${tried.reason}`)];
  const question = `What if you play ${word}? ${tried.reason}`;
  if (tried.split.length === 0) return [prose(question)];
  const [best] = analysis.suggestions;
  const verdict = prose(best ? `${question} ${comparison(tried, best)}` : question);
  const beside = best && best.word !== tried.word ? [best, tried] : [tried];
  const buckets = tried.split.slice(0, BUCKETS_SHOWN).map(({ colours, probability, words }) => {
    const more = words.length > WORDS_PER_BUCKET ? ` +${whole(words.length - WORDS_PER_BUCKET)}` : '';
    const listed = words.slice(0, WORDS_PER_BUCKET).map(write).join(' ');
    return [tiles({ word: tried.word, colours }), percent(probability, 1), listed + more];
  });
  const rest = tried.split.length - buckets.length;
  const split = [
    ...columns(buckets, 'lrl'),
    ...(rest > 0 ? [`  and ${counted(rest, 'rarer outcome')}`] : []),
  ];
  return [verdict, suggestionTable(beside, analysis, write), split];
}

/** The tried word's verdict and figures, for a player who has asked to see no other word. */
export function triedAlone(analysis: AdviceWithWords): string[][] {
  return triedParagraphs({ ...analysis, suggestions: [] }, spell).slice(0, 2);
}

export function statusLines({ status, count, likelyCount, widened, position }: Standing): string[] {
  if (status === 'impossible') return [style.bold(`${noWordFits(position)} these colours.`)];
  if (status === 'won') return [style.bold(`Won in ${counted(position.rows.length, 'guess', 'guesses')}.`)];
  const left = `${wordsLeftPhrase({ count, likelyCount })}.`;
  const note = widened ? ['No word of the pool fits, so these come from all accepted words.'] : [];
  return [style.bold(status === 'lost' ? `Lost, with ${left}` : left), ...note];
}

/** The first `limit` likely words, or with no limit every candidate; `more` says how to see the rest. */
export function candidateLines(
  { candidates, likelyCount }: AdviceWithWords,
  write: Speller,
  limit: number,
  more: string,
): string[] {
  if (candidates.length === 0) return [];
  const even = candidates[0].probability === candidates.at(-1)?.probability;
  const cells = candidates
    .slice(0, Number.isFinite(limit) ? Math.min(limit, likelyCount) : limit)
    .map(({ word, probability }) =>
      even ? write(word) : `${write(word)} ${percent(probability, 1).padStart(5)}`,
    );
  const rest = candidates.length - cells.length;
  const heading = cells.length > likelyCount ? 'Candidates, likeliest first:' : 'Likely words:';
  const others = cells.length === likelyCount ? counted(rest, 'long shot') : `${whole(rest)} more`;
  return [
    even ? 'Candidates:' : heading,
    ...wrap(cells, even ? '  ' : '    ', '  '),
    ...(rest > 0 ? [style.dim(`  and ${others}; ${more}`)] : []),
  ];
}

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
