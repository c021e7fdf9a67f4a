import * as v from 'valibot';
import browser, { type Runtime } from 'webextension-polyfill';
import { gameToFragment } from '../formats/link.ts';
import { gradeGames } from '../jobs/grading.ts';
import { explainError } from '../jobs/server.ts';
import { coversBundled } from '../solver/words/lexicon.ts';
import { FinishedGameSchema } from '../storage/games.ts';
import { HelpSchema, noteHelp } from '../storage/help.ts';
import { keepPageGame } from '../storage/kept-games.ts';
import { DateSchema, PositionSchema, ThemeSchema, WordSchema } from '../storage/schemas.ts';
import { changeSettings, SettingsSchema, themeStore } from '../storage/settings.ts';
import { gameListStore, refusedStore, sortedOnce } from '../storage/word-lists.ts';
import { isWord } from '../wordle/word.ts';
import { isFromExtension, isFromGameTab } from './browser.ts';
import { db } from './database.ts';
import { jobServer } from './job-server.ts';
import { currentShortcuts, openPanel } from './shortcuts.ts';
import { nextSyncStep, noteOpenPuzzle, recordReply } from './sync/in-worker.ts';
import { DailyReplySchema } from './sync/protocol.ts';
import { TAB_READY } from './tab/snapshot.ts';

const MAX_LIST_CHARACTERS = 200_000 * 6;

/** Grading begins by reading every stored game, which cannot be paused. It lets a new page have its first hint first. */
const FIRST_HINT_MS = 3000;

type GameTab = { id: number; windowId?: number };

interface Handler<Fields, Value> {
  fields: v.GenericSchema<unknown, Fields>;
  /** Undefined if the sender may not send this message. `tab` is undefined for Sidle's own pages. */
  handle(fields: Fields, tab: GameTab | undefined): Promise<Value> | undefined;
}

function fromAnyPart<Fields, Value>(
  fields: v.GenericSchema<unknown, Fields>,
  handle: (fields: Fields) => Promise<Value>,
): Handler<Fields, Value> {
  return { fields, handle };
}

function fromGameTab<Fields, Value>(
  fields: v.GenericSchema<unknown, Fields>,
  handle: (fields: Fields, tab: GameTab) => Promise<Value>,
): Handler<Fields, Value> {
  return { fields, handle: (given, tab) => tab && handle(given, tab) };
}

function gradeInBackground(): void {
  void gradeGames(db, (request) => jobServer.inBackground(request));
}

/** Saves the word list found in the game's script, unless it is evidently another list or only part of one. */
async function keepGameList(joined: string): Promise<void> {
  if ((await db.get(gameListStore))?.join(' ') === joined) return;
  const words = sortedOnce(joined.split(' '));
  if (!words.every(isWord) || !coversBundled(words)) return;
  await db.update(gameListStore, (known) => (known?.join(' ') === words.join(' ') ? known : words));
}

/** All that the worker does on request. A message may arrive twice, so each must be safe to repeat. */
const MESSAGES = {
  'change-settings': fromAnyPart(v.object({ changes: v.partial(SettingsSchema) }), ({ changes }) =>
    changeSettings(db, changes),
  ),
  'game-finished': fromAnyPart(v.object({ game: FinishedGameSchema }), ({ game }) =>
    keepPageGame(db, game).then(gradeInBackground),
  ),
  'help-shown': fromGameTab(v.object({ position: PositionSchema, help: HelpSchema }), ({ position, help }) =>
    noteHelp(db, position, help),
  ),
  'get-shortcuts': fromAnyPart(v.object({}), currentShortcuts),
  'open-panel': fromGameTab(v.object({}), (_, { windowId }) => openPanel(windowId)),
  /** For a browser whose pages cannot open the panel. */
  'open-review-tab': fromGameTab(
    v.object({ game: FinishedGameSchema }),
    async ({ game }, { id, windowId }) => {
      const url = browser.runtime.getURL(`/review.html#${gameToFragment(game)}`);
      await browser.tabs.create({ url, windowId, openerTabId: id });
    },
  ),
  'warm-up': fromGameTab(v.object({ position: PositionSchema }), ({ position }) =>
    jobServer.warmUp(position),
  ),
  /** The game said "Not in word list". After the worker's response, no new advice holds the word. */
  'word-refused': fromGameTab(v.object({ word: WordSchema }), ({ word }) =>
    db.update(refusedStore, (words) => (words.includes(word) ? words : [...words, word])),
  ),
  'game-list': fromGameTab(
    v.object({ words: v.pipe(v.string(), v.maxLength(MAX_LIST_CHARACTERS)) }),
    ({ words }) => keepGameList(words),
  ),
  'theme-seen': fromGameTab(v.object({ theme: ThemeSchema }), ({ theme }) =>
    db.update(themeStore, (old) =>
      old?.dark === theme.dark && old.highContrast === theme.highContrast ? old : theme,
    ),
  ),
  'puzzle-opened': fromGameTab(v.object({ date: DateSchema }), ({ date }, { id }) => {
    setTimeout(gradeInBackground, FIRST_HINT_MS);
    return noteOpenPuzzle(id, date);
  }),
  'sync-next': fromGameTab(v.object({ puzzle: DateSchema, today: DateSchema }), ({ puzzle, today }, { id }) =>
    nextSyncStep(id, puzzle, today),
  ),
  'sync-reply': fromGameTab(
    v.object({ date: DateSchema, reply: DailyReplySchema }),
    ({ date, reply }, { id }) => recordReply(id, date, reply),
  ),
};

type Messages = typeof MESSAGES;

export type Message = {
  [Type in keyof Messages]: { type: Type } & v.InferOutput<Messages[Type]['fields']>;
}[keyof Messages];

export type Answer<Sent extends Message> = Awaited<NonNullable<ReturnType<Messages[Sent['type']]['handle']>>>;

export type WorkerResponse<Value> = { ok: true; value: Value } | { ok: false; message: string };

const TypeSchema = v.object({ type: v.picklist(Object.keys(MESSAGES) as Message['type'][]) });

/** Calls a message's handler with no `await` before it: the browser opens the panel only during the click that asked. */
function route(message: unknown, sender: Runtime.MessageSender): Promise<unknown> | undefined {
  const tab = isFromGameTab(sender) ? (sender.tab as GameTab) : undefined;
  if (!(tab || isFromExtension(sender)) || !v.is(TypeSchema, message)) return undefined;
  const handler: Handler<unknown, unknown> = MESSAGES[message.type];
  const parsed = v.safeParse(handler.fields, message, { abortEarly: true });
  return parsed.success ? handler.handle(parsed.output, tab) : undefined;
}

export async function answerMessage(
  message: unknown,
  sender: Runtime.MessageSender,
): Promise<WorkerResponse<unknown> | undefined> {
  // TAB_READY is meant for the views, but the worker hears it too.
  if (message === TAB_READY) return { ok: true, value: undefined };
  try {
    const handled = route(message, sender);
    if (handled) return { ok: true, value: await handled };
    return { ok: false, message: 'The message is malformed, or its sender may not send it.' };
  } catch (error) {
    // Chromium fails the calls of a worker that it is stopping. With no answer, the client asks again.
    if (error instanceof Error && ((error.cause ?? error) as Error).message === 'No SW') return undefined;
    return { ok: false, message: explainError(error) };
  }
}
