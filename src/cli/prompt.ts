import { analyseInSteps } from '../coach/analyse.ts';
import { withCrosswordClue } from '../coach/hints.ts';
import type { Analysis } from '../coach/types.ts';
import { parseColours, parseRow } from '../formats/rows.ts';
import type { PlayOptions } from '../solver/types.ts';
import { ACCEPTED_WORDS } from '../solver/words/lists.ts';
import { brokenRule, hardModeRulesOf } from '../wordle/hard-mode.ts';
import { InputError } from '../wordle/input-error.ts';
import type { Row } from '../wordle/position.ts';
import { isWord, parseWord } from '../wordle/word.ts';
import { finishInterruptibly } from './progress.ts';
import {
  candidateLines,
  repairLines,
  type Speller,
  spellerFor,
  statusLines,
  trapLines,
  triedParagraphs,
} from './text/advice.ts';
import { loadMeanings, meaningLines, NUDGES, nudgeLines } from './text/hints.ts';
import { prose } from './text/phrases.ts';
import { board, columns, print, style } from './text/terminal.ts';

/** The prompt's one-word commands. None has five letters, so none can be mistaken for a guess. */
const COMMANDS = ['hint', 'define', 'undo', 'list', 'unmask', 'help', 'quit'] as const;
const SHORT: Record<string, string> = {
  u: 'undo',
  l: 'list',
  h: 'help',
  '?': 'help',
  q: 'quit',
  exit: 'quit',
};

/** One line that the player typed. */
export type Entry =
  | { kind: Exclude<(typeof COMMANDS)[number], 'define'> }
  | { kind: 'define'; word?: string }
  | { kind: 'colours'; colours: string }
  | { kind: 'word' | 'try'; word: string }
  | { kind: 'row'; row: Row }
  | { kind: 'fix'; choice: number };

export const ENTRY_HELP = [
  ['gyxxg', 'the colours that the game gave the word in the prompt: also gybbg, 21002 or squares'],
  ['crane gyxxg', 'another word that you played, and its colours'],
  ['hint', 'the next hint: a fact, a crossword clue, a letter, then the best guess'],
  ['define crane', 'say what a word means; alone, the word in the prompt'],
  ['try crane', 'judge a word without playing it'],
  ['undo', 'take back the last row'],
  ['fix 1', 'accept a repair of an impossible board'],
  ['list', 'show every candidate'],
  ['unmask', 'show offensive words'],
  ['quit', 'stop'],
];

/** Colours with one wrong letter are a slip of the finger, unless they spell a word such as "buggy". */
function looksLikeColours(text: string): boolean {
  if (!/^[a-z]{5}/.test(text)) return !/[ac-fh-wz]/.test(text);
  return /^[a-z]+$/.test(text) && text.replace(/[gyxb]/g, '').length <= 1 && !ACCEPTED_WORDS.includes(text);
}

export function parseEntry(line: string): Entry {
  const text = line.trim().toLowerCase();
  const command = COMMANDS.find((each) => each === text || each === SHORT[text]);
  if (command) return { kind: command };
  const [, verb, object] = text.match(/^(try|define|fix)\b\s*(.*)$/) ?? [];
  if (verb === 'try' || verb === 'define') return { kind: verb, word: parseWord(object) };
  if (verb === 'fix') {
    if (!/^\d*$/.test(object)) throw new InputError('Say which repair, as in "fix 1"');
    return { kind: 'fix', choice: Number(object || 1) };
  }
  if (looksLikeColours(text)) return { kind: 'colours', colours: parseColours(text) };
  if (isWord(text)) return { kind: 'word', word: text };
  if (/[\s=:]/.test(text)) return { kind: 'row', row: parseRow(text) };
  throw new InputError('Type five colours, such as gyxxg, or a word of five letters, or "help"');
}

const ALTERNATIVES = 4;

/** One game at the prompt. An entry that is refused leaves it as it was. */
export class PromptGame {
  private analysis!: Analysis;
  /** The player's own word, while its colours are still to come. */
  private chosen: string | undefined;
  /** How many hints this position has had. The one after the nudges is the best guess. */
  private hintsGiven = 0;
  /** The hint that would give the game away, once the player has been told so. */
  private warnedOf: number | undefined;

  constructor(
    private readonly options: PlayOptions,
    private unmask: boolean,
    /** Shows no word until the player has asked for every hint. */
    private readonly hintsOnly = false,
  ) {}

  get isOver(): boolean {
    return this.analysis.status === 'won' || this.analysis.status === 'lost';
  }

  get prompt(): string {
    const word = this.word;
    if (word) return `Colours for ${this.chosen?.toUpperCase() ?? this.write(word)}> `;
    return this.analysis.status === 'playing' ? 'Your word, or "hint"> ' : 'fix or undo> ';
  }

  private get rows(): readonly Row[] {
    return this.analysis.position.rows;
  }

  private get word(): string | undefined {
    return this.chosen ?? (this.showsWords ? this.analysis.suggestions[0]?.word : undefined);
  }

  private get showsWords(): boolean {
    return !this.hintsOnly || this.hintsGiven > NUDGES.length;
  }

  private get write(): Speller {
    return spellerFor(this.analysis, this.unmask);
  }

  async moveTo(rows: readonly Row[]): Promise<void> {
    this.analysis = await this.analyse(rows);
    this.chosen = undefined;
    this.hintsGiven = 0;
    this.warnedOf = undefined;
    this.show();
  }

  async enter(entry: Entry): Promise<void> {
    switch (entry.kind) {
      case 'colours':
        return this.moveTo([...this.rows, { word: this.playable(this.word), colours: entry.colours }]);
      case 'row':
        return this.moveTo([...this.rows, { ...entry.row, word: this.playable(entry.row.word) }]);
      case 'word':
        this.chosen = this.playable(entry.word);
        return;
      case 'undo':
        if (!this.chosen && this.rows.length === 0) throw new InputError('There is no row to undo');
        return this.moveTo(this.chosen ? this.rows : this.rows.slice(0, -1));
      case 'fix':
        return this.repair(entry.choice);
      case 'try': {
        const analysis = await this.analyse(this.rows, entry.word);
        const beside = this.showsWords ? analysis : { ...analysis, suggestions: [] };
        // The last paragraph lists the words that each colouring leaves.
        return print(
          ...triedParagraphs(analysis.tried, beside, this.write).slice(0, this.showsWords ? 3 : 2),
        );
      }
      case 'hint':
        return this.hint();
      case 'define': {
        const word = entry.word ?? this.word;
        if (!word) throw new InputError('Say which word, as in "define crane"');
        if (!entry.word && this.write(word).includes('*')) throw new InputError('Type "unmask" first');
        return print(meaningLines(await loadMeanings(), word));
      }
      case 'list':
        return print(candidateLines(this.analysis, this.write, Number.POSITIVE_INFINITY, ''));
      case 'unmask':
        this.unmask = true;
        return this.show();
      case 'help':
        return print(columns(ENTRY_HELP, 'll'));
    }
  }

  private analyse(rows: readonly Row[], tryWord?: string): Promise<Analysis> {
    const { hard, date } = this.options;
    return finishInterruptibly(analyseInSteps({ rows, hard, date }, { ...this.options, tryWord }));
  }

  private playable(word: string | undefined): string {
    if (this.analysis.status !== 'playing') throw new InputError('Mend the board first: fix or undo');
    if (!word) throw new InputError('Type your word before its colours, as in "crane gyxxg"');
    const unmet = this.options.hard && brokenRule(word, hardModeRulesOf(this.rows));
    if (unmet) throw new InputError(`Hard mode refuses ${word.toUpperCase()}: ${unmet}`);
    return word;
  }

  private async hint(): Promise<void> {
    const { status, givesAway, position } = this.analysis;
    if (status !== 'playing') throw new InputError('Mend the board first: fix or undo');
    const nudge = NUDGES.at(this.hintsGiven);
    // A yes to the clue covers its letter, unless that is the last letter missing.
    const missing = hardModeRulesOf(position.rows).greens.filter((green) => !green).length;
    const spoils = givesAway && nudge !== 'fact' && (nudge !== 'letter' || missing === 1);
    if (spoils && !this.showsWords && this.warnedOf !== this.hintsGiven) {
      this.warnedOf = this.hintsGiven;
      return print('This could give the game away. Type "hint" again to see it.');
    }
    this.hintsGiven += 1;
    if (!nudge) return this.show();
    const analysis =
      nudge === 'fact' ? this.analysis : withCrosswordClue(this.analysis, await loadMeanings());
    print(nudgeLines(analysis, nudge));
  }

  private repair(choice: number): Promise<void> {
    const repair = this.analysis.repairs[choice - 1];
    if (!repair) throw new InputError(`There is no repair ${choice}`);
    return this.moveTo(
      this.rows.map((row, i) => (i + 1 === repair.row ? { ...row, colours: repair.colours } : row)),
    );
  }

  private show(): void {
    const { analysis, write } = this;
    const suggestions = this.showsWords ? analysis.suggestions : [];
    const [best, ...others] = suggestions.slice(0, ALTERNATIVES + 1).map(({ word }) => write(word));
    const lines = [...statusLines(analysis), ...trapLines(analysis, best ? write : undefined)];
    if (analysis.status === 'impossible') lines.push(...repairLines(analysis));
    if (best)
      lines.push(`Play ${style.bold(best)}${others.length ? style.dim(`, or ${others.join(', ')}`) : ''}.`);
    if (suggestions[0]?.obscure) lines.push(...prose(`${best}: ${suggestions[0].obscure.text}`));
    if (best?.includes('*')) lines.push('That word is offensive; "unmask" shows it.');
    process.stdout.write('\n');
    print(board(this.rows), lines);
  }
}
