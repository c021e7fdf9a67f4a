import { outcomeOf, positionKey } from '../../wordle/position.ts';
import { watchChanges } from './page-changes.ts';
import { PageReader, type PageState } from './page-reader.ts';
import type { BoardGame } from './snapshot.ts';

/**
 * How long a board may be unreadable before that is reported. It is so for a moment while it is drawn, or
 * before it replays its rows.
 */
const PATIENCE_MS = 800;

/** Calls back now and whenever the page may have changed. An idle page costs nothing: there is no polling. */
export function watchPage(listener: (state: PageState) => void, signal: AbortSignal): void {
  const reader = new PageReader();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let patient = true;

  const losePatience = (): void => {
    patient = false;
    look();
  };

  const look = (): void => {
    const state = reader.read();
    if (state.game.kind !== 'unreadable') {
      clearTimeout(timer);
      [timer, patient] = [undefined, true];
    } else if (patient) {
      timer ??= setTimeout(losePatience, PATIENCE_MS);
      state.game = { kind: 'waiting' };
    }
    listener(state);
  };

  watchChanges(look, signal);
  document.addEventListener('visibilitychange', look, { signal });
  for (const type of ['popstate', 'pageshow', 'storage']) addEventListener(type, look, { signal });
  // Where the browser has no such event, a new address is noticed when the page redraws.
  (self as { navigation?: EventTarget }).navigation?.addEventListener('currententrychange', look, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
  look();
}

/** The page's latest state, for work that takes time and must wait on the game. */
export class WatchedPage {
  private readonly waiting = new Set<() => void>();

  constructor(public state: PageState) {}

  get board(): BoardGame | undefined {
    return this.state.game.kind === 'board' ? this.state.game : undefined;
  }

  /** The key of the board's position, or empty while there is no board. */
  get at(): string {
    return this.board ? positionKey(this.board.position) : '';
  }

  get isOver(): boolean {
    return outcomeOf(this.board?.position.rows ?? []) !== 'playing';
  }

  update(state: PageState): void {
    this.state = state;
    for (const check of [...this.waiting]) check();
  }

  /** Resolves true once the condition holds, or false if `ms` pass first. Rejects when the signal ends. */
  async until(condition: () => boolean, signal: AbortSignal, ms?: number): Promise<boolean> {
    signal.throwIfAborted();
    if (condition()) return true;
    const met = await new Promise<boolean>((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        this.waiting.delete(check);
        signal.removeEventListener('abort', end);
        resolve(condition());
      };
      const check = (): void => void (condition() && end());
      const timer = ms === undefined ? undefined : setTimeout(end, ms);
      this.waiting.add(check);
      signal.addEventListener('abort', end);
    });
    signal.throwIfAborted();
    return met;
  }
}
