import { outcomeOf } from '../../wordle/position.ts';
import { isOnKeyboard } from '../nyt/page.ts';
import type { CommandResult, TabSnapshot } from './snapshot.ts';
import { playToEnd, submitWord, typeWord } from './typing.ts';
import type { WatchedPage } from './watch-page.ts';

/** Presses the game's keys for the player: one task at a time, and any key of the player's stops it. */
export class Typist {
  autoPlay: TabSnapshot['autoPlay'] = { running: false };
  private task?: AbortController;

  constructor(
    private readonly live: WatchedPage,
    private readonly onChange: () => void,
    signal: AbortSignal,
  ) {
    const options = { capture: true, signal };
    const giveWay = (event: Event): void => {
      if (event.isTrusted) this.stop('You pressed a key, so Sidle stopped.');
    };
    addEventListener('keydown', giveWay, options);
    addEventListener('pointerdown', (event) => isOnKeyboard(event.target) && giveWay(event), options);
    addEventListener('pagehide', () => this.stop(), options);
    signal.addEventListener('abort', () => this.stop());
  }

  type(word: string, at: string): Promise<CommandResult> {
    return this.run((signal) => typeWord(this.live, word, at, signal));
  }

  submit(word: string, at: string): Promise<CommandResult> {
    return this.run((signal) => submitWord(this.live, word, at, signal));
  }

  startAutoPlay(): CommandResult {
    const rows = this.live.board?.position.rows;
    if (!rows) return { ok: false, reason: 'There is no board to play on.' };
    if (outcomeOf(rows) !== 'playing') return { ok: false, reason: 'This game is over.' };
    void this.run(async (signal) => {
      this.setAutoPlay({ running: true });
      const note = await playToEnd(this.live, signal).catch((error: Error) => error.message);
      if (!signal.aborted) this.setAutoPlay({ running: false, note: note ?? undefined });
    });
    return { ok: true };
  }

  stop(note?: string): void {
    this.task?.abort(new Error('Sidle stopped typing.'));
    this.task = undefined;
    if (this.autoPlay.running) this.setAutoPlay({ running: false, note });
  }

  /** Clears the note of why auto-play stopped, which is out of date once the board has changed. */
  forgetNote(): void {
    if (this.autoPlay.note) this.autoPlay = { running: false };
  }

  private setAutoPlay(autoPlay: TabSnapshot['autoPlay']): void {
    this.autoPlay = autoPlay;
    this.onChange();
  }

  private async run(work: (signal: AbortSignal) => Promise<void>): Promise<CommandResult> {
    this.stop();
    this.task = new AbortController();
    try {
      await work(this.task.signal);
      return { ok: true };
    } catch (error) {
      return { ok: false, reason: (error as Error).message };
    }
  }
}
