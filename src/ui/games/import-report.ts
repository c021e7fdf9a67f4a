import type { Imported } from '../../games/export.ts';
import { counted, listed, whole } from '../../wording/numbers.ts';

/** What the import of a games export or a backup did. It is thrown if any game was refused. */
export function importReport({ name, added, updated, found, refusals, answers, settings }: Imported): string {
  const andUpdated = updated > 0 ? `, and updated ${whole(updated)}` : '';
  const more = [
    answers > 0 && counted(answers, 'past answer'),
    settings > 0 && counted(settings, 'setting'),
  ].filter((each) => each !== false);
  const also = more.length > 0 ? ` It also brought ${listed(more)}.` : '';
  const done = `Added ${counted(added.length, 'new game')} of the ${whole(found)} in ${name}${andUpdated}.${also}`;
  if (refusals.length === 0) return done;
  throw new Error(
    `${done} Refused ${whole(refusals.length)}${refusals.length > 3 ? ', starting with these' : ''}: ${refusals.slice(0, 3).join(' ')}`,
  );
}
