import type { VNode } from 'preact';
import { finalResult, type Jobs } from '../../jobs/client.ts';
import type { OpenerFault } from '../../jobs/solver-options.ts';
import type { Database } from '../../storage/database.ts';
import { changeSettings, type Settings } from '../../storage/settings.ts';
import { UNLISTED } from '../../wording/advice.ts';
import { InputError } from '../../wordle/input-error.ts';
import { useJob } from '../host.ts';

/** No word, one word or a pair. */
export function favouriteOf({ opener, secondOpener }: Settings): string[] {
  if (!opener) return [];
  return secondOpener ? [opener, secondOpener] : [opener];
}

function obstacle(word: string, fault: OpenerFault): string {
  const name = word.toUpperCase();
  return fault === 'refused' ? `The game refused ${name}` : `${name} is not in the word list in use`;
}

export function unlistedNote(word: string): string {
  return `${word.toUpperCase()} is ${UNLISTED}.`;
}

/** Only the worker has the word lists, so it is asked whether the words may be played. */
export async function saveFavourite(db: Database, jobs: Jobs, words: string[]): Promise<void> {
  const { faults } =
    words.length > 0 ? await finalResult(jobs, { kind: 'opener-faults', words }) : { faults: [] };
  for (const [i, fault] of faults.entries()) if (fault) throw new InputError(`${obstacle(words[i], fault)}.`);
  await changeSettings(db, { opener: words[0] ?? null, secondOpener: words[1] ?? null });
}

function statusOf([first, second]: string[], faults: (OpenerFault | null)[]): string {
  if (faults[0]) return `${obstacle(first, faults[0])}, so Sidle will choose the opener.`;
  const opens = `Sidle will open with ${first.toUpperCase()}`;
  if (!second) return `${opens}.`;
  if (faults[1]) return `${opens}. ${obstacle(second, faults[1])}, so Sidle will choose the second word.`;
  return `${opens}, then ${second.toUpperCase()} unless hard mode forbids it or the board does not need it.`;
}

/** What Sidle will really open with. Its job is asked again whenever a word list or the refused words change. */
export function FavouriteStatus({ words }: { words: string[] }): VNode {
  const { result, error = '' } = useJob(words.length > 0 ? { kind: 'opener-faults', words } : undefined);
  function text(): string {
    if (words.length === 0) return 'Sidle will choose the opener.';
    if (!result) return error;
    return [statusOf(words, result.faults), ...result.unlisted.map(unlistedNote)].join(' ');
  }
  return (
    <p class="report" role="status" data-testid="opener-status">
      {text()}
    </p>
  );
}
