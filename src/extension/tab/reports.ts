import { localDate } from '../../wordle/dates.ts';
import { outcomeOf, type Position, positionKey } from '../../wordle/position.ts';
import { tell } from '../ask-worker.ts';
import { isFriendsPuzzle, puzzleAt } from '../nyt/addresses.ts';
import { findWordList } from '../nyt/word-list.ts';
import { askForSync, syncInTab } from '../sync/in-tab.ts';
import type { PageState, Refusal } from './page-reader.ts';

/**
 * Returns a function to call with the current value of something. Whenever its key changes, the work
 * for the old value is ended through its signal and `start` is called for the new one, if any.
 */
export function follow<Value>(
  keyOf: (value: Value) => unknown,
  start: (value: Value, signal: AbortSignal) => void,
  signal: AbortSignal,
): (value: Value | undefined) => void {
  let key: unknown;
  let work: AbortController | undefined;
  signal.addEventListener('abort', () => work?.abort());
  return (value) => {
    const next = value === undefined ? undefined : keyOf(value);
    if (next === key || signal.aborted) return;
    key = next;
    work?.abort();
    work = new AbortController();
    if (value !== undefined) start(value, work.signal);
  };
}

async function reportFinishedGame(position: Position, signal: AbortSignal): Promise<void> {
  const { rows, hard = false, date, custom, code } = position;
  const isArchive = (date && date < localDate() && puzzleAt(location.pathname) !== 'daily') || undefined;
  if (date || custom)
    await tell({ type: 'game-finished', game: { date, custom, code, hard, rows: [...rows], isArchive } });
  // Only the account can say for certain whether its totals count this game.
  if (date && !isArchive) await askForSync(signal);
}

/** Returns a function that takes each state of the page, and tells the worker once what it should store. */
export function reporter(signal: AbortSignal): (state: PageState) => void {
  const triedScripts = new Set<string>();
  let listSearch: Promise<boolean> = Promise.resolve(false);

  const queueSearch = (): void => {
    listSearch = listSearch.then(async (wasFound) => {
      const words = wasFound ? undefined : await findWordList(triedScripts, signal);
      if (words) await tell({ type: 'game-list', words: words.join(' ') });
      return wasFound || words !== undefined;
    });
  };
  const reportRefusal = ({ word, cause, custom }: Refusal): void => {
    if (cause === 'unknown-word') void tell({ type: 'word-refused', word, custom });
  };

  const onDate = follow<string>(String, syncInTab, signal);
  // The list's script may be there at the welcome screen, or only come with the board.
  const onStage = follow<boolean>(String, queueSearch, signal);
  const onRefusal = follow<Refusal>((refusal) => refusal, reportRefusal, signal);
  const onFinished = follow<Position>(positionKey, reportFinishedGame, signal);

  return ({ game, puzzle, started, refusal }) => {
    // Neither sync nor the daily game's word list has any business on a friend's page.
    const date = isFriendsPuzzle(puzzle) ? undefined : puzzle;
    onDate(date);
    onStage(date ? started : undefined);
    onRefusal(refusal);
    if (game.kind === 'board' && outcomeOf(game.position.rows) !== 'playing') onFinished(game.position);
  };
}
