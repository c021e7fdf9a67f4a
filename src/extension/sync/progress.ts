// How the sync stands, in a sentence for the player.
import { type Database, latestRead } from '../../storage/database.ts';
import { pastAnswersStore } from '../../storage/past-answers.ts';
import { settingsStore } from '../../storage/settings.ts';
import { counted, longDate } from '../../wording/numbers.ts';
import { localDate } from '../../wordle/dates.ts';
import {
  ACCOUNT_TROUBLES,
  isSyncOn,
  leftToFetch,
  puzzlesStore,
  RUNNING_KEY,
  type SyncRecord,
  syncStore,
  type Trouble,
} from './record.ts';

const AGAIN = 'Sidle will ask again when the game is next opened.';

const TROUBLES: Record<Trouble, string> = {
  offline: 'The game cannot be reached. Sidle will try again while a game is open.',
  busy: 'The game is busy. Sidle will try again while a game is open.',
  refused: `The game refused to give its past answers. ${AGAIN}`,
  changed: `The game’s archive replied in a way that Sidle does not know. Nothing is lost. ${AGAIN}`,
  unsaved: `Sidle could not save what it fetched. ${AGAIN}`,
  'signed-out':
    'You are not signed in to the NYT. Sign in on the game’s page, and Sidle will fetch your games.',
  expired:
    'Your NYT sign-in has ended. History is as it was, and new games will come once you sign in again.',
  empty: 'This NYT account has no games yet. It keeps only those that you play while signed in.',
  'other-account':
    'The NYT account that is signed in has other games than those that Sidle fetched before. Add them, for the days with no game from an account, and show this account’s totals instead?',
  'account-changed': `Your NYT account replied in a way that Sidle does not know. Nothing is lost. ${AGAIN}`,
};

function troubleOf({ trouble, notBefore }: SyncRecord): string | undefined {
  if (trouble !== 'busy' || notBefore <= Date.now()) return trouble && TROUBLES[trouble];
  const end = new Date(notBefore);
  const time = end.toLocaleTimeString(undefined, { hour: 'numeric', minute: '2-digit' });
  const day = localDate(end) === localDate() ? '' : ` on ${longDate(localDate(end))}`;
  return `The game is busy. Sidle will wait until ${time}${day}, and then try again while a game is open.`;
}

interface Progress {
  /** `waiting` has days left, and no game open to fetch them in. */
  phase: 'off' | 'stopped' | 'running' | 'trouble' | 'waiting' | 'done';
  text?: string;
  trouble?: Trouble;
  hasGames: boolean;
  /** The days of the present stage. */
  done: number;
  total: number;
}

async function progressIn(db: Database): Promise<Progress> {
  const [settings, record, answers, puzzles, session] = await Promise.all([
    db.get(settingsStore),
    db.get(syncStore),
    db.get(pastAnswersStore),
    db.get(puzzlesStore),
    db.session.get([RUNNING_KEY]),
  ]);
  const left = leftToFetch(settings, answers, puzzles, localDate());
  const isDue = (date: string): boolean => !record.passedOver?.includes(date);
  const lacking = settings.sync === 'on' ? left.fromArchive : [];
  const [answersDue, gamesDue] = [new Set(lacking.filter(isDue)).size, left.games.filter(isDue).length];
  const total = left.days.length;
  const base = { hasGames: settings.syncGames === 'on', total, done: total - (answersDue || gamesDue) };
  const what = answersDue > 0 ? 'past answers' : 'your games';
  const isLeft = answersDue + gamesDue > 0;
  if (!isSyncOn(settings)) return { ...base, phase: 'off' };
  if (record.isStopped)
    return { ...base, phase: 'stopped', text: 'Stopped. Sidle fetches nothing until you resume.' };
  if (session[RUNNING_KEY] && isLeft)
    return { ...base, phase: 'running', text: `Fetching ${what}. Keep the game open.` };
  const isMoot = !base.hasGames && ACCOUNT_TROUBLES.some((each) => each === record.trouble);
  if (record.trouble && !isMoot)
    return { ...base, phase: 'trouble', trouble: record.trouble, text: troubleOf(record) };
  if (isLeft || !record.passedOver)
    return {
      ...base,
      phase: 'waiting',
      text: `Sidle will fetch ${isLeft ? what : 'what is new'} when the game is open.`,
    };
  const held = new Set([...left.answers, ...left.games]).size;
  const but = held > 0 ? `, but for ${counted(held, 'puzzle')} that you had open or the archive lacked` : '';
  return { ...base, phase: 'done', text: `Fetched up to yesterday${but}.` };
}

export function watchProgress(
  db: Database,
  listener: (progress: Progress) => void,
  signal: AbortSignal,
): void {
  const refresh = latestRead(() => progressIn(db), listener, signal);
  db.session.onChanged((changes) => RUNNING_KEY in changes && refresh(), signal);
  db.onChange([settingsStore, syncStore, pastAnswersStore, puzzlesStore], refresh, signal);
}
