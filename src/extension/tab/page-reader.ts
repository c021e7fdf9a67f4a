import type { Theme } from '../../storage/schemas.ts';
import { localDate } from '../../wordle/dates.ts';
import { obeysHardMode } from '../../wordle/hard-mode.ts';
import { customFor, MAX_ROWS, type Position, type Row, rowToString } from '../../wordle/position.ts';
import type { WordLength } from '../../wordle/word.ts';
import { dailyDate, isFriendsPuzzle, puzzleAt } from '../nyt/addresses.ts';
import { readBoard } from '../nyt/board.ts';
import { findTiles } from '../nyt/grid.ts';
import { hardModeIn, hardModeSwitch, readSaves } from '../nyt/hard-mode.ts';
import { isDialogOpen, isMenuOpen, type RefusalCause, readTheme, refusalReader } from '../nyt/page.ts';
import { reportOn } from '../nyt/report.ts';
import type { BoardGame, TabGame } from './snapshot.ts';

function storedHardMode(position: Position): boolean {
  try {
    return hardModeIn(readSaves(localStorage), position);
  } catch {
    // A browser that blocks the site's data throws on any use of localStorage.
    return false;
  }
}

function whatBlocks(): BoardGame['blockedBy'] {
  if (isDialogOpen(document)) return 'dialog';
  if (isMenuOpen(document)) return 'menu';
  // The game's rows do not colour in a hidden tab.
  return document.hidden ? 'hidden-tab' : undefined;
}

/** Knows whether the game is in hard mode. Its saves may lag or be missing, so what the page shows wins until they change. */
class HardModeTracker {
  private shown?: { hard: boolean; stored: boolean; puzzle: string };

  isHard(position: Position, puzzle: string, refusedByHardMode: boolean): boolean {
    // The saves are the daily game's, whose mode a friend's puzzle may not share.
    const stored = storedHardMode(position) && (!position.custom || obeysHardMode(position.rows));
    const hard = hardModeSwitch(document) ?? (refusedByHardMode || undefined);
    if (hard !== undefined) this.shown = { hard, stored, puzzle };
    else if (this.shown?.stored !== stored || this.shown.puzzle !== puzzle) this.shown = undefined;
    return this.shown?.hard ?? stored;
  }
}

/** Knows which puzzle the tab is on, and which puzzle the board on screen belongs to. */
class PuzzleTracker {
  private readonly loadedOn = localDate(new Date(performance.timeOrigin));
  private atAddress?: string;
  private puzzle?: string;
  private lastBoard?: { tile: Element; rows: string; puzzle: string };

  /** See `PageState`. The daily puzzle's date does not change at midnight while a board is on screen. */
  puzzleNow(hasBoard: boolean): string | undefined {
    const atAddress = puzzleAt(location.pathname);
    if (atAddress !== 'daily') this.puzzle = atAddress;
    else if (atAddress !== this.atAddress || !hasBoard) {
      const today = localDate();
      const requests = today === this.loadedOn ? [] : performance.getEntriesByType('resource');
      const addresses = requests.map(({ name }) => name);
      this.puzzle = dailyDate(this.loadedOn, today, addresses);
    }
    this.atAddress = atAddress;
    return this.puzzle;
  }

  /**
   * The puzzle that the board shows. The address changes before the board does, and the old rows must not be
   * taken for the new puzzle's.
   */
  puzzleOnBoard(tile: Element, rows: readonly Row[], puzzle: string): string {
    const board = { tile, rows: rows.map(rowToString).join(), puzzle };
    const unchanged = rows.length > 0 && this.lastBoard?.tile === tile && this.lastBoard.rows === board.rows;
    if (!unchanged) this.lastBoard = board;
    return this.lastBoard?.puzzle ?? puzzle;
  }
}

export interface Refusal {
  word: string;
  cause: RefusalCause;
  /** That of the position in which it was refused. */
  custom?: WordLength;
}

export interface PageState {
  game: TabGame;
  /** The puzzle that the address names: its date, or the name of a friend's. Undefined away from the game. */
  puzzle?: string;
  theme: Theme;
  /** There are tiles or the like on screen, whether or not they can be read yet. */
  started: boolean;
  /** The last word that the game refused. It stays the same object until another is refused. */
  refusal?: Refusal;
}

export const NO_PAGE: PageState = {
  game: { kind: 'none' },
  theme: { dark: false, highContrast: false },
  started: false,
};

/** Reads the whole page afresh each time, and remembers only what the page shows in passing. */
export class PageReader {
  private readonly puzzles = new PuzzleTracker();
  private readonly hardMode = new HardModeTracker();
  private readonly newRefusal = refusalReader(document);
  private refusal?: Refusal;
  private replaying = false;

  read(): PageState {
    const tiles = findTiles(document);
    const puzzle = this.puzzles.puzzleNow(tiles.length > 0);
    const shown = puzzle ? this.readGame(tiles, puzzle) : NO_PAGE;
    return { ...shown, puzzle, refusal: this.refusal, theme: readTheme(document) };
  }

  private readGame(tiles: Element[], open: string): Pick<PageState, 'game' | 'started'> {
    const reading = readBoard(document, tiles, isFriendsPuzzle(open));
    const length = tiles.length / MAX_ROWS;
    const typing = reading.kind === 'board' ? reading.typing : '';
    const cause = this.newRefusal(typing !== '' && typing.length === length);

    // A replay of saved rows lasts until its last row has turned. The rows finish a moment apart, and the
    // first few alone would be a false position.
    const lastRowOpen = reading.kind === 'board' && reading.turning !== undefined;
    this.replaying = reading.kind === 'replaying' || (this.replaying && lastRowOpen);
    if (reading.kind === 'unreadable') {
      return { started: true, game: { ...reading, report: reportOn(document, reading.reason) } };
    }
    if (reading.kind !== 'board' || this.replaying)
      return { started: this.replaying, game: { kind: 'waiting' } };

    const { rows, settled, turning } = reading;
    const blockedBy = whatBlocks();
    const puzzle = this.puzzles.puzzleOnBoard(tiles[0], rows, open);
    const custom = customFor(length, isFriendsPuzzle(puzzle));
    if (cause) this.refusal = { word: typing, cause, custom };
    const shown = custom
      ? { rows, custom, code: puzzle }
      : { rows, date: puzzle === open ? open : undefined };
    const position = { ...shown, hard: this.hardMode.isHard(shown, puzzle, cause === 'hard-mode') };
    return { started: true, game: { kind: 'board', position, typing, settled, turning, blockedBy } };
  }
}
