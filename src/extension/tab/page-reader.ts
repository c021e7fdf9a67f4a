import type { Theme } from '../../storage/schemas.ts';
import { localDate } from '../../wordle/dates.ts';
import { type Position, type Row, rowToString } from '../../wordle/position.ts';
import { DAILY_LENGTH } from '../../wordle/word.ts';
import { dailyDate, puzzleAt } from '../nyt/addresses.ts';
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
  private shown?: { hard: boolean; stored: boolean; date?: string };

  isHard(position: Position, refusedByHardMode: boolean): boolean {
    const { date } = position;
    const stored = storedHardMode(position);
    const hard = hardModeSwitch(document) ?? (refusedByHardMode || undefined);
    if (hard !== undefined) this.shown = { hard, stored, date };
    else if (this.shown?.stored !== stored || this.shown.date !== date) this.shown = undefined;
    return this.shown?.hard ?? stored;
  }
}

/** Knows which puzzle the tab is on, and which puzzle the board on screen belongs to. */
class PuzzleTracker {
  private readonly loadedOn = localDate(new Date(performance.timeOrigin));
  private puzzle?: string;
  private date?: string;
  private lastBoard?: { tile: Element; rows: string; date: string };

  /**
   * The date of the tab's puzzle, or undefined away from the game. It does not change at midnight while a
   * board is on screen.
   */
  dateNow(hasBoard: boolean): string | undefined {
    const puzzle = puzzleAt(location.pathname);
    if (puzzle !== 'daily') this.date = puzzle;
    else if (puzzle !== this.puzzle || !hasBoard) {
      const today = localDate();
      const requests = today === this.loadedOn ? [] : performance.getEntriesByType('resource');
      this.date = dailyDate(
        this.loadedOn,
        today,
        requests.map(({ name }) => name),
      );
    }
    this.puzzle = puzzle;
    return this.date;
  }

  /**
   * Whether the board still shows the previous puzzle. The address changes before the board does, and the old
   * rows must not get the new date.
   */
  isLeftOver(tile: Element, rows: readonly Row[], date: string): boolean {
    const board = { tile, rows: rows.map(rowToString).join(), date };
    const unchanged = rows.length > 0 && this.lastBoard?.tile === tile && this.lastBoard.rows === board.rows;
    if (!unchanged) this.lastBoard = board;
    return this.lastBoard?.date !== date;
  }
}

export interface Refusal {
  word: string;
  cause: RefusalCause;
}

export interface PageState {
  game: TabGame;
  /** The puzzle that the address names. */
  date?: string;
  theme: Theme;
  /** There are tiles or the like on screen, whether or not they can be read yet. */
  started: boolean;
  /** The last word that the game refused. It stays the same object until another is refused. */
  refusal?: Refusal;
}

/** Reads the whole page afresh each time, and remembers only what the page shows in passing. */
export class PageReader {
  private readonly puzzles = new PuzzleTracker();
  private readonly hardMode = new HardModeTracker();
  private readonly newRefusal = refusalReader(document);
  private refusal?: Refusal;
  private replaying = false;

  read(): PageState {
    const tiles = findTiles(document);
    const date = this.puzzles.dateNow(tiles.length > 0);
    const { game, started } = date
      ? this.readGame(tiles, date)
      : { game: { kind: 'none' } as const, started: false };
    const { refusal } = this;
    return { game, started, date, refusal, theme: readTheme(document) };
  }

  private readGame(tiles: Element[], openDate: string): Pick<PageState, 'game' | 'started'> {
    const reading = readBoard(document, tiles);
    const typing = reading.kind === 'board' ? reading.typing : '';
    const cause = this.newRefusal(typing.length === DAILY_LENGTH);
    if (cause) this.refusal = { word: typing, cause };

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
    const date = this.puzzles.isLeftOver(tiles[0], rows, openDate) ? undefined : openDate;
    const hard = this.hardMode.isHard({ rows, date }, cause === 'hard-mode');
    const position = { rows, hard, date };
    return { started: true, game: { kind: 'board', position, typing, settled, turning, blockedBy } };
  }
}
