import { options } from './page.ts';

export interface Puzzle {
  id: number | string;
  solution: string;
  print_date: string;
  days_since_launch: number;
  /** Who made it, if it is a friend's puzzle. Such a puzzle has no date or number. */
  creator?: string;
}

export interface Settings {
  hardMode: boolean;
  darkMode: boolean;
  colorblindMode: boolean;
}

interface Progress {
  boardState: string[];
  currentRowIndex: number;
  status: 'IN_PROGRESS' | 'WIN' | 'FAIL';
}

const OLD_KEY = `nyt-wordle-moogle/${options.account}`;
const STATE_KEY = `games-state-wordleV2/${options.account}`;
const SETTINGS_KEY = `games-settings-wordleV2/${options.account}`;
/** Where the game keeps a friend's puzzle is not known, so this is a key that Sidle does not read. */
const FRIENDS_KEY = 'stand-in-friends-puzzle/';

function stored<Value>(key: string): Value | undefined {
  return JSON.parse(localStorage.getItem(key) ?? 'null') ?? undefined;
}

function statesIn<Data>(key: string): { puzzleId: string; data: Data }[] {
  return stored<{ states: { puzzleId: string; data: Data }[] }>(key)?.states ?? [];
}

/** One puzzle's guesses and the player's settings, in either of the game's storage formats. */
export class Save {
  guesses: string[];
  settings: Settings;

  constructor(
    readonly puzzle: Puzzle,
    private readonly archive: boolean,
  ) {
    const old = stored<{ game: Progress & { id: number }; settings: Settings }>(OLD_KEY);
    const state = statesIn<Progress>(STATE_KEY).find(({ puzzleId }) => puzzleId === String(puzzle.id));
    const [progress, settings] =
      options.storage === '2024'
        ? [old?.game.id === puzzle.id ? old.game : undefined, old?.settings]
        : [state?.data, statesIn<Settings>(SETTINGS_KEY)[0]?.data];
    this.guesses = stored(FRIENDS_KEY + puzzle.id) ?? progress?.boardState.filter(Boolean) ?? [];
    const { hard: hardMode, dark: darkMode, highContrast: colorblindMode } = options;
    this.settings = settings ?? { hardMode, darkMode, colorblindMode };
  }

  get status(): Progress['status'] {
    if (this.guesses.at(-1) === this.puzzle.solution) return 'WIN';
    return this.guesses.length === 6 ? 'FAIL' : 'IN_PROGRESS';
  }

  write(): void {
    const { puzzle, settings, guesses, status } = this;
    if (puzzle.creator) {
      localStorage.setItem(FRIENDS_KEY + puzzle.id, JSON.stringify(guesses));
      return;
    }
    const boardState = Array.from({ length: 6 }, (_, row) => guesses[row] ?? '');
    const progress: Progress = { boardState, currentRowIndex: guesses.length, status };
    const timestamp = Math.floor(Date.now() / 1000);
    if (options.storage === '2024') {
      const game = { id: puzzle.id, dayOffset: puzzle.days_since_launch, ...progress };
      localStorage.setItem(OLD_KEY, JSON.stringify({ game, settings, timestamp, schemaVersion: '0.13.1' }));
      localStorage.setItem('nyt-wordle-darkmode', String(settings.darkMode));
      return;
    }
    const stamp = { schemaVersion: '0.52.0', timestamp };
    const data = { ...progress, hardMode: settings.hardMode, isPlayingArchive: this.archive };
    const state = { puzzleId: String(puzzle.id), printDate: puzzle.print_date, data, ...stamp };
    const others = statesIn(STATE_KEY).filter(({ puzzleId }) => puzzleId !== state.puzzleId);
    localStorage.setItem(STATE_KEY, JSON.stringify({ states: [...others.slice(-9), state] }));
    const states = [{ puzzleId: 'settings', data: settings, ...stamp }];
    localStorage.setItem(SETTINGS_KEY, JSON.stringify({ states }));
  }
}
