import { analyseInSteps } from '../coach/analyse.ts';
import { factFor } from '../coach/nudges.ts';
import type { AdviceWithWords } from '../coach/types.ts';
import { parseColours, parseRow } from '../formats/rows.ts';
import type { PlayOptions } from '../solver/types.ts';
import { ACCEPTED_WORDS } from '../solver/words/lists.ts';
import { Ladder, NOTHING_ASKED, NUDGES, withSpoilers } from '../wording/ladder.ts';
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
  triedAlone,
  triedParagraphs,
} from './text/advice.ts';
import { meaningLines, nudgeLines } from './text/hints.ts';
import { prose } from './text/phrases.ts';
import { board, columns, print, style } from './text/terminal.ts';

/** The prompt's one-word commands. None has five letters, so none can be mistaken for a guess. */
const COMMANDS = ['hint', 'another', 'define', 'undo', 'list', 'unmask', 'help', 'quit'] as const;
const ALIASES: Record<string, string> = {
  'another clue': 'another',
  u: 'undo',
  l: 'list',
  h: 'help',
  '?': 'help',
  q: 'quit',
  exit: 'quit',
};

/** One line that the player typed. */
export type Instruction =
  | { kind: Exclude<(typeof COMMANDS)[number], 'define'> }
  | { kind: 'define'; word?: string }
  | { kind: 'colours'; colours: string }
  | { kind: 'word' | 'try'; word: string }
  | { kind: 'row'; row: Row }
  | { kind: 'fix'; choice: number };

export const PROMPT_HELP = [
  ['gyxxg', 'the colours that the game gave the word in the prompt: also gybbg, 21002 or squares'],
  ['crane gyxxg', 'another word that you played, and its colours'],
  ['hint', 'the next hint: a fact, a crossword clue, a letter, then the best guess'],
  ['another', 'a clue to another word that fits'],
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

export function parseInstruction(line: string): Instruction {
  const text = line.trim().toLowerCase();
  const command = COMMANDS.find((each) => each === text || each === ALIASES[text]);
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

/** One game at the prompt. An instruction that is refused leaves it as it was. */
export class PromptGame {
  private analysis!: AdviceWithWords;
  /** The player's own word, while its colours are still to come. */
  private chosen: string | undefined;
  private asked = NOTHING_ASKED;
  private lacksFact = false;
  /** The word that the player has just been warned not to try. */
  private warnedOf: string | undefined;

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
    return !this.hintsOnly || this.ladder.shows('guess');
  }

  private get ladder(): Ladder {
    const { analysis: standing, lacksFact } = this;
    return new Ladder({ standing, unasked: 'count', limit: 'guess', lacksFact }, this.asked);
  }

  private get write(): Speller {
    return spellerFor(this.analysis, this.unmask);
  }

  async moveTo(rows: readonly Row[]): Promise<void> {
    this.analysis = await this.analyse(rows);
    this.lacksFact = !factFor(this.analysis);
    this.chosen = undefined;
    this.asked = this.hintsOnly ? NOTHING_ASKED : withSpoilers(NOTHING_ASKED);
    this.warnedOf = undefined;
    this.show();
  }

  async enter(instruction: Instruction): Promise<void> {
    switch (instruction.kind) {
      case 'colours':
        return this.moveTo([...this.rows, { word: this.playable(this.word), colours: instruction.colours }]);
      case 'row':
        return this.moveTo([...this.rows, { ...instruction.row, word: this.playable(instruction.row.word) }]);
      case 'word':
        this.chosen = this.playable(instruction.word);
        return;
      case 'undo':
        if (!this.chosen && this.rows.length === 0) throw new InputError('There is no row to undo');
        return this.moveTo(this.chosen ? this.rows : this.rows.slice(0, -1));
      case 'fix':
        return this.repair(instruction.choice);
      case 'try':
        return this.tryOut(instruction.word);
      case 'hint':
      case 'another':
        return this.hint(instruction.kind);
      case 'define': {
        const word = instruction.word ?? this.word;
        if (!word) throw new InputError('Say which word, as in "define crane"');
        if (!instruction.word && this.write(word).includes('*')) throw new InputError('Type "unmask" first');
        return print(await meaningLines(word));
      }
      case 'list':
        return print(candidateLines(this.analysis, this.write, Number.POSITIVE_INFINITY, ''));
      case 'unmask':
        this.unmask = true;
        return this.show();
      case 'help':
        return print(columns(PROMPT_HELP, 'll'));
    }
  }

  private analyse(rows: readonly Row[], tryWord?: string): Promise<AdviceWithWords> {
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

  private async hint(command: 'hint' | 'another'): Promise<void> {
    if (this.analysis.status !== 'playing') throw new InputError('Mend the board first: fix or undo');
    if (command === 'hint') this.asked = this.ladder.climb();
    // Typed again, "another" is a yes to a clue, but never to the word.
    else if (this.ladder.question === 'lead') this.asked = this.ladder.confirm();
    else this.asked = this.ladder.another();
    const { question, latest, passed } = this.ladder;
    if (question) return print(`This could give the game away. Type "${command}" again to see it.`);
    const nudge = NUDGES.find((each) => each === latest);
    if (!nudge) return this.show();
    const letter = command === 'another' && this.ladder.shows('letter') ? (['letter'] as const) : [];
    print(await nudgeLines(this.analysis, [nudge, ...letter], passed));
  }

  private async tryOut(word: string): Promise<void> {
    if (this.ladder.guarded && this.warnedOf !== word) {
      this.warnedOf = word;
      return print(`Trying a word could give the game away. Type "try ${word}" again to try it.`);
    }
    const analysis = await this.analyse(this.rows, word);
    print(
      ...(this.showsWords ? triedParagraphs(analysis.tried, analysis, this.write) : triedAlone(analysis)),
    );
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
