import { lengthOf } from '../../wordle/position.ts';
import { isOnKeyboard } from '../nyt/page.ts';
import type { TabSnapshot } from './snapshot.ts';
import { type Move, playToEnd, submitWord, typeWord } from './typing.ts';
import type { WatchedPage } from './watch-page.ts';

const LEFT_PAGE = 'The page was reloaded or left, so Sidle stopped playing.';
const LEFT_PAGE_KEY = 'sidle-auto-play';

/** The puzzle whose auto-play ended with the tab's last page. Reading replaces it with `next`, or clears it. */
function swapInterrupted(next?: string): string | null {
  try {
    const puzzle = sessionStorage.getItem(LEFT_PAGE_KEY);
    if (next) sessionStorage.setItem(LEFT_PAGE_KEY, next);
    else sessionStorage.removeItem(LEFT_PAGE_KEY);
    return puzzle;
  } catch {
    // The player has blocked the site's storage.
    return null;
  }
}

/**
 * Presses the game's keys for the player: one task at a time, and any key of the player's stops it. A task that
 * cannot be done fails with a sentence for the player.
 */
export class Typist {
  autoPlay: TabSnapshot['autoPlay'] = { running: false };
  private task?: AbortController;
  /** The board that auto-play left. `rows` counts a row that it had filled, whose colours may be yet to come. */
  private left?: { puzzle: string; rows: number };
  private interruptedOn = swapInterrupted();

  constructor(
    private readonly live: WatchedPage,
    private readonly onChange: () => void,
    signal: AbortSignal,
  ) {
    const options = { capture: true, signal };
    const giveWay = (event: Event): void => {
      if (event.isTrusted) this.stopForKey();
    };
    addEventListener('keydown', giveWay, options);
    addEventListener('pointerdown', (event) => isOnKeyboard(event.target) && giveWay(event), options);
    const onLeave = ({ persisted }: PageTransitionEvent): void => {
      // A page in the back-forward cache keeps its own note.
      if (this.autoPlay.running && !persisted) swapInterrupted(live.state.puzzle);
      this.stop(LEFT_PAGE);
    };
    addEventListener('pagehide', onLeave, options);
    signal.addEventListener('abort', () => this.stop());
  }

  type(move: Move): Promise<void> {
    return typeWord(this.live, move, this.newTask());
  }

  submit(move: Move): Promise<void> {
    return submitWord(this.live, move, this.newTask());
  }

  startAutoPlay(): void {
    if (!this.live.board) throw new Error('There is no board to play on.');
    if (this.live.isOver) throw new Error('This game is over.');
    const signal = this.newTask();
    const end = (note?: string): void => {
      if (!signal.aborted) this.setAutoPlay({ running: false, note });
    };
    this.setAutoPlay({ running: true });
    playToEnd(this.live, signal).then(
      () => end(),
      (error: Error) => end(error.message),
    );
  }

  stopForKey(): void {
    this.stop('You pressed a key, so Sidle stopped.');
  }

  stop(note?: string): void {
    this.task?.abort(new Error('Sidle stopped typing.'));
    this.task = undefined;
    if (this.autoPlay.running) this.setAutoPlay({ running: false, note });
  }

  /** The note of why auto-play stopped stays until the player's own next row, the game's end, or another puzzle or mode. */
  updateNote(): void {
    const { board, state } = this.live;
    if (!board) return;
    if (this.interruptedOn === state.puzzle) this.autoPlay = { running: false, note: LEFT_PAGE };
    this.interruptedOn = null;
    if (!this.autoPlay.note) return;
    const { rows, hard } = board.position;
    const puzzle = `${state.puzzle} ${hard}`;
    const isFilled = board.turning !== undefined || board.typing.length === lengthOf(board.position);
    this.left ??= { puzzle, rows: rows.length + Number(isFilled) };
    const isOld = puzzle !== this.left.puzzle || rows.length > this.left.rows || this.live.isOver;
    if (isOld) this.autoPlay = { running: false };
  }

  private setAutoPlay(autoPlay: TabSnapshot['autoPlay']): void {
    [this.autoPlay, this.left] = [autoPlay, undefined];
    this.updateNote();
    this.onChange();
  }

  /** Stops the task in hand, and gives the signal that ends the next. */
  private newTask(): AbortSignal {
    this.stop();
    this.task = new AbortController();
    return this.task.signal;
  }
}
