import { type Pattern, patternFromString, patternToString } from '../wordle/feedback.ts';
import { brokenRule, type HardModeRules, hardModeRulesOf } from '../wordle/hard-mode.ts';
import { MAX_ROWS, type Row } from '../wordle/position.ts';
import { patternsOf } from './kernel/kernel.ts';
import { likelyCount } from './odds/likely.ts';
import type { GuessPool, Strategy, Turn, Vocabulary } from './types.ts';
import { groupBy } from './util.ts';
import { familiarFirst, type Lexicon, withoutOffensive } from './words/lexicon.ts';
import { isEveryday } from './words/lists.ts';
import { type Pool, widestPool } from './words/pool.ts';
import { everydayOf, obscureOf, offeredAmong, registerOf } from './words/vocabulary.ts';

/** The options, checked and with their defaults: all that stays the same through a game. */
export interface Setup {
  strategy: Strategy;
  lexicon: Lexicon;
  pool: Pool;
  guessPool: GuessPool;
  vocabulary: Vocabulary;
  hard: boolean;
  seed: number;
  avoidOffensive: boolean;
  marksOffensive: boolean;
  firstGuess?: string;
  secondGuess?: string;
}

/** Weights are whole numbers, so that sums are exact and ties are real. */
const WEIGHT_TOTAL = 2 ** 36;

/** A position with its candidates: what every strategy, search and playout works on. */
export class GameTurn implements Turn {
  readonly rowsLeft: number;
  readonly weights?: readonly number[];
  readonly totalWeight: number;
  private readonly rules?: HardModeRules;
  private legalProbes?: readonly string[];
  private offeredCandidates?: readonly string[];

  private constructor(
    readonly setup: Setup,
    readonly pool: Pool,
    readonly rows: readonly Row[],
    /** The candidates, as places in the pool. */
    private readonly members: readonly number[],
    readonly candidates: readonly string[] = members.map((i) => pool.words[i]),
    private readonly parent?: GameTurn,
  ) {
    this.rowsLeft = MAX_ROWS - rows.length;
    this.rules = setup.hard ? hardModeRulesOf(rows) : undefined;
    const { odds } = pool;
    if (odds) {
      const scale = WEIGHT_TOTAL / members.reduce((sum, i) => sum + odds[i], 0);
      this.weights = members.map((i) => Math.max(1, Math.round(odds[i] * scale)));
    }
    this.totalWeight = this.weights?.reduce((a, b) => a + b, 0) ?? members.length;
  }

  /** Widens to all accepted words when no word of the pool fits. */
  static at(setup: Setup, rows: readonly Row[]): GameTurn {
    const turn = GameTurn.within(setup, setup.pool, rows);
    if (turn.candidates.length > 0 || setup.pool.name !== 'curated') return turn;
    return GameTurn.within(setup, widestPool(setup.lexicon), rows);
  }

  private static within(setup: Setup, pool: Pool, rows: readonly Row[]): GameTurn {
    const { words, odds } = pool;
    let members = words.map((_, i) => i);
    for (const { word, colours } of rows) {
      const pattern = patternFromString(colours);
      const patterns = patternsOf(word, words);
      members = members.filter((i) => patterns[i] === pattern);
    }
    if (odds) members.sort((a, b) => odds[b] - odds[a] || a - b);
    return new GameTurn(setup, pool, rows, members);
  }

  get hard(): boolean {
    return this.setup.hard;
  }

  get seed(): number {
    return this.setup.seed;
  }

  get widened(): boolean {
    return this.pool !== this.setup.pool;
  }

  get probes(): readonly string[] {
    const { rules } = this;
    this.legalProbes ??= rules?.atLeast.size
      ? (this.parent?.probes ?? this.allProbes()).filter((word) => !brokenRule(word, rules))
      : this.allProbes();
    return this.legalProbes;
  }

  /** The legal words that the vocabulary `everyday` keeps out of `probes`, unpleasant ones aside. */
  get obscureProbes(): readonly string[] {
    const { rules, setup } = this;
    if (setup.vocabulary === 'all' || setup.guessPool === 'answers') return [];
    const words = familiarFirst(obscureOf(setup.lexicon.accepted));
    return rules?.atLeast.size ? words.filter((word) => !brokenRule(word, rules)) : words;
  }

  get offered(): readonly string[] {
    const { candidates, rowsLeft, totalWeight: weight } = this;
    if (this.setup.vocabulary === 'all') return candidates;
    this.offeredCandidates ??= offeredAmong(
      { weights: this.weights ?? candidates.map(() => 1), registers: candidates.map(registerOf) },
      { members: [...candidates.keys()], weight, rowsLeft },
    ).map((index) => candidates[index]);
    return this.offeredCandidates;
  }

  get guesses(): readonly string[] {
    return [...new Set([...this.offered, ...this.probes])];
  }

  /** Whether the vocabulary allows the word, without its having to win more games. */
  inVocabulary(word: string): boolean {
    return this.setup.vocabulary === 'all' || isEveryday(word) || this.offered.includes(word);
  }

  refusal(word: string): string | undefined {
    const { lexicon } = this.setup;
    if (lexicon.refused.has(word)) return 'The game refused this word';
    // A broken hard-mode rule is reported first, since it holds whatever the word list.
    return (
      (this.rules && brokenRule(word, this.rules)) ?? (lexicon.accepts(word) ? undefined : 'Not in word list')
    );
  }

  /** As `refusal`, for the player's own word: one that Sidle does not list is allowed, since the game may know it. */
  objection(word: string): string | undefined {
    if (!this.setup.lexicon.isUnlisted(word)) return this.refusal(word);
    return this.rules && brokenRule(word, this.rules);
  }

  probability(index: number): number {
    return (this.weights?.[index] ?? 1) / this.totalWeight;
  }

  weightOf(bucket: readonly number[]): number {
    return bucket.reduce((sum, index) => sum + (this.weights?.[index] ?? 1), 0);
  }

  chanceOf(bucket: readonly number[]): number {
    return this.weightOf(bucket) / this.totalWeight;
  }

  /** The buckets of `guess`, each as indexes of candidates, likeliest first. */
  split(guess: string): Map<Pattern, number[]> {
    const patterns = patternsOf(guess, this.candidates);
    return groupBy([...patterns.keys()], (index) => patterns[index]);
  }

  /** The turn after `guess` got `pattern`. Passing that pattern's bucket from `split` saves filtering the pool. */
  after(guess: string, pattern: Pattern, bucket: readonly number[] | undefined): GameTurn {
    const rows = [...this.rows, { word: guess, colours: patternToString(pattern, guess.length) }];
    if (!bucket) return GameTurn.at(this.setup, rows);
    const members = bucket.map((index) => this.members[index]);
    return new GameTurn(this.setup, this.pool, rows, members, undefined, this);
  }

  reseeded(seed: number): GameTurn {
    return new GameTurn({ ...this.setup, seed }, this.pool, this.rows, this.members, this.candidates);
  }

  private allProbes(): readonly string[] {
    const { guessPool, lexicon, avoidOffensive, vocabulary } = this.setup;
    if (guessPool === 'answers') return [];
    let words = lexicon.accepted;
    if (vocabulary === 'everyday') words = everydayOf(words);
    else if (avoidOffensive) words = withoutOffensive(words);
    return this.pool.odds ? familiarFirst(words) : words;
  }
}

/** How many of the candidates are likely words, which come first. Where the odds are equal, all are. */
export function likelyIn({ weights, candidates }: GameTurn): number {
  return weights ? likelyCount(weights) : candidates.length;
}
