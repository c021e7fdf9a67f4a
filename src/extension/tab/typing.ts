import { finalResult } from '../../jobs/client.ts';
import { jobs, tell } from '../ask-worker.ts';
import { pressKey, releaseFocus } from '../nyt/page.ts';
import type { WatchedPage } from './watch-page.ts';

/** The game would not take a word. The message is a sentence for the player. */
class TypingError extends Error {}

const SETTLE_MS = 5000;
const KEY_MS = 1000;
const REPLY_MS = 3000;
/** Seven letters to erase and seven to type, with a few to spare for keys that the game drops. */
const MAX_PRESSES = 20;
const MAX_DROPPED = 3;
const MAX_REFUSALS = 20;

/** A word for the board. `at` is the key of the position that it is meant for. */
export interface Move {
  word: string;
  at: string;
}

/** The letters in the row, once the game takes keys. It drops them while tiles turn, so this waits for those. */
async function typedWhenReady(live: WatchedPage, { at }: Move, signal: AbortSignal): Promise<string> {
  await live.until(() => live.board?.settled !== false, signal, SETTLE_MS);
  signal.throwIfAborted();
  const { board } = live;
  if (!board || live.at !== at) throw new TypingError('The board has changed since that advice.');
  if (live.isOver) throw new TypingError('This game is over.');
  if (board.blockedBy === 'dialog' || board.blockedBy === 'menu') {
    throw new TypingError(`Close the game’s ${board.blockedBy} first.`);
  }
  if (!board.settled) throw new TypingError('The game is busy. Try again in a moment.');
  return board.typing;
}

/** Makes the current row hold the word, and submits nothing. Each key follows from what the row shows. */
export async function typeWord(live: WatchedPage, move: Move, signal: AbortSignal): Promise<void> {
  for (let presses = 0, dropped = 0; presses <= MAX_PRESSES && dropped < MAX_DROPPED; presses++) {
    const typed = await typedWhenReady(live, move, signal);
    releaseFocus(document);
    if (typed === move.word) return;
    pressKey(document, move.word.startsWith(typed) ? move.word[typed.length] : 'Backspace');
    if (!(await live.until(() => live.board?.typing !== typed, signal, KEY_MS))) dropped += 1;
  }
  throw new TypingError('The game did not take Sidle’s keys.');
}

/** Presses Enter, but only on this very word. */
export async function submitWord(live: WatchedPage, move: Move, signal: AbortSignal): Promise<void> {
  const typed = await typedWhenReady(live, move, signal);
  if (typed !== move.word) throw new TypingError(`The row no longer holds ${move.word.toUpperCase()}.`);
  pressKey(document, 'Enter');
}

/** Enters one word. Returns false if the game does not know it. */
async function playWord(live: WatchedPage, move: Move, signal: AbortSignal): Promise<boolean> {
  await typeWord(live, move, signal);
  const earlier = live.state.refusal;
  await submitWord(live, move, signal);
  const replied = (): boolean => live.state.refusal !== earlier || live.board?.typing !== move.word;
  if (!(await live.until(replied, signal, REPLY_MS))) {
    throw new TypingError(`The game did not take ${move.word.toUpperCase()}.`);
  }
  const { refusal } = live.state;
  if (refusal === earlier) return true;
  if (refusal?.cause === 'unknown-word') return false;
  throw new TypingError('The game is in hard mode, but Sidle’s options say that it is not.');
}

/** Plays the open puzzle to its end. Rejects with a sentence for the player if it has to stop short. */
export async function playToEnd(live: WatchedPage, signal: AbortSignal): Promise<void> {
  const { puzzle } = live.state;
  const gone = (): boolean =>
    live.state.puzzle !== puzzle || !live.state.started || live.state.game.kind === 'unreadable';
  const ready = (): boolean => live.board?.settled === true && !live.board.blockedBy;

  for (let refusals = 0; refusals < MAX_REFUSALS; ) {
    await live.until(() => gone() || live.isOver || ready(), signal);
    if (gone()) throw new Error('The board went away, so Sidle stopped.');
    if (live.isOver) return;
    if (!live.board) continue;
    const [{ position }, at] = [live.board, live.at];
    const word = (await finalResult(jobs, { kind: 'analyse', position }, signal)).suggestions[0]?.word;
    if (!word) throw new Error('No word that Sidle knows fits this board, so it stopped.');
    try {
      if (await playWord(live, { word, at }, signal)) continue;
      refusals += 1;
      await tell({ type: 'word-refused', word, custom: position.custom });
    } catch (error) {
      // A dialog, a menu, a hidden tab or a position that changed on the way only means starting the turn again.
      if (!(error instanceof TypingError) || (live.at === at && !live.board?.blockedBy)) throw error;
    }
  }
  throw new Error('The game refused one word after another, so Sidle stopped.');
}
