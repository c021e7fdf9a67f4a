import { update } from '../bridge/stores/update.ts';
import { gameListStore, sortedOnce } from '../bridge/stores/word-lists.ts';
import { ACCEPTED_WORDS } from '../solver/lists.ts';
import { isWord } from '../wordle/word.ts';

const LEAST_SHARE_OF_OURS = 0.95;

/** The script might hold some other list of words, or a part of this one. */
function isGameList(words: readonly string[]): boolean {
  if (!words.every(isWord)) return false;
  const theirs = new Set(words);
  const shared = ACCEPTED_WORDS.filter((word) => theirs.has(word)).length;
  return shared >= LEAST_SHARE_OF_OURS * ACCEPTED_WORDS.length;
}

/** A list that fails the check is dropped without a word, and the one in use stays. */
export async function keepGameList(joined: string): Promise<void> {
  if ((await gameListStore.get())?.join(' ') === joined) return;
  const words = sortedOnce(joined.split(' '));
  if (!isGameList(words)) return;
  await update(gameListStore, (known) => (known?.join(' ') === words.join(' ') ? known : words));
}
