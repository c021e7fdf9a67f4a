// Every request that one part of the extension makes of another, with its reply. Jobs and snapshots go over ports.
import { defineExtensionMessaging } from '@webext-core/messaging';
import * as v from 'valibot';
import browser, { type Runtime } from 'webextension-polyfill';
import { PageGameSchema } from '../storage/games.ts';
import { HelpSchema } from '../storage/help.ts';
import { HintRecordSchema } from '../storage/hints.ts';
import { DateSchema, LengthSchema, PositionSchema, ThemeSchema, WordSchema } from '../storage/schemas.ts';
import { type Settings, SettingsSchema } from '../storage/settings.ts';
import { isExtensionAlive, isFromExtension, isFromGameTab } from './browser.ts';

const MAX_LIST_CHARACTERS = 200_000 * 6;

/** Makes the function that declares a message, by its fields, for the senders that pass the check. */
const sentBy =
  (isAllowed: (sender: Runtime.MessageSender) => boolean) =>
  <Fields extends v.ObjectEntries>(fields: Fields) => ({ isAllowed, fields: v.object(fields) });

const fromGameTab = sentBy(isFromGameTab);
const fromExtension = sentBy(isFromExtension);
const fromAnyPart = sentBy((sender) => isFromGameTab(sender) || isFromExtension(sender));

/** A message to the worker may arrive twice, so each must be safe to repeat. */
const TO_WORKER = {
  'change-settings': fromAnyPart({ changes: v.partial(SettingsSchema) }),
  'game-finished': fromAnyPart({ game: PageGameSchema }),
  /** The reply comes when no kept game is left to grade. */
  'grade-games': fromAnyPart({}),
  'help-shown': fromGameTab({ position: PositionSchema, help: HelpSchema }),
  'hints-asked': fromGameTab({ record: HintRecordSchema }),
  'get-shortcuts': fromAnyPart({}),
  /** The reply is the bytes of the font's file, so that no file has to be exposed to the page. */
  'get-typeface': fromGameTab({}),
  /** Only Chromium's side panel opens on a game's `review`. Elsewhere that gets a tab of its own. */
  'open-panel': fromGameTab({ review: v.optional(PageGameSchema) }),
  'warm-up': fromGameTab({ position: PositionSchema }),
  /** The game said "Not in word list". After the worker's reply, no new advice holds the word. */
  'word-refused': fromGameTab({ word: WordSchema, custom: v.optional(LengthSchema) }),
  'game-list': fromGameTab({ words: v.pipe(v.string(), v.maxLength(MAX_LIST_CHARACTERS)) }),
  'theme-seen': fromGameTab({ theme: ThemeSchema }),
  'puzzle-opened': fromGameTab({ date: DateSchema }),
  /** The reply comes when the sync has ended: the milliseconds until the tab should ask again, or 0. */
  sync: fromGameTab({}),
};

/** `at` is the `positionKey` of the board that the player was looking at. On another the tab refuses. */
const TO_TAB = {
  /** Replaces the row being typed, and submits nothing. */
  'type-word': fromExtension({ word: WordSchema, at: v.string() }),
  /** Presses Enter, only if the row holds this word. */
  'submit-word': fromExtension({ word: WordSchema, at: v.string() }),
  'start-auto-play': fromExtension({}),
  /** `byKey` is for a key pressed in the panel, which the game never hears. */
  'stop-auto-play': fromExtension({ byKey: v.optional(v.boolean()) }),
  /** Sets the snapshot's `reviewWanted`. */
  'want-review': fromExtension({ wanted: v.boolean() }),
  /** The player pressed the shortcut. */
  'next-hint': fromExtension({}),
  /** Asks for the date of the tab's open puzzle, and of its today. */
  'which-puzzle': fromExtension({}),
  /** A GET on the game's site that names the puzzles of these dates. The reply is null if the site gave none. */
  'site-get': fromExtension({
    path: v.pipe(v.string(), v.startsWith('/svc/games/')),
    dates: v.array(DateSchema),
  }),
};

const TO_VIEWS = {
  /** A content script has started. A view may have tried to connect to it before then. */
  'tab-ready': fromGameTab({}),
};

/** As the browser writes them, and empty where the player has none. */
export type Shortcuts = Record<'panel' | 'nextHint', string>;

/** The replies that hold something. */
interface Replies {
  'change-settings': Settings;
  'get-shortcuts': Shortcuts | null;
  'get-typeface': number[];
  sync: number;
  'which-puzzle': { puzzle: string; today: string };
  'site-get': { status: number; body: string; retryAfter: string | null } | null;
}

const MESSAGES = { ...TO_WORKER, ...TO_TAB, ...TO_VIEWS };

type Type = keyof typeof MESSAGES;
type Fields<Of extends Type> = v.InferOutput<(typeof MESSAGES)[Of]['fields']>;
type Message<Of extends Type = Type> = { [Each in Of]: { type: Each } & Fields<Each> }[Of];

export type WorkerMessage = Message<keyof typeof TO_WORKER>;
export type TabCommand = Message<keyof typeof TO_TAB>;
export type Reply<Of extends Type> = Of extends keyof Replies ? Replies[Of] : unknown;

/** The tab that sent a message. It is there for each message that only a game's tab may send. */
type SendingTab = { id: number; windowId?: number };

export type Handlers = {
  [Of in Type]?: (fields: Fields<Of>, tab: SendingTab) => Reply<Of> | Promise<Reply<Of>>;
};

const messenger = defineExtensionMessaging();

/** The name of an error that a receiver replied with. Any other error means that nothing replied. */
const REFUSAL = 'Refusal';

export function isRefusal(error: Error): boolean {
  return error.name === REFUSAL;
}

/** Sends a message once: to a tab's content script, or else to the worker and the open views. */
export function send<Sent extends Message>(message: Sent, tabId?: number): Promise<Reply<Sent['type']>> {
  const { type, ...fields } = message;
  const sent = messenger.sendMessage(type, fields, tabId === undefined ? undefined : { tabId, frameId: 0 });
  // Chromium logs an error for a tab with no content script, unless this is read.
  return sent.finally(() => browser.runtime?.lastError);
}

/**
 * Replies to these messages until the signal ends. A handler is called with no `await` before it, since the browser
 * opens the panel only during the click that asked. `explain` words what a handler throws for the player.
 */
export function answer(
  handlers: Handlers,
  signal?: AbortSignal,
  explain = (error: Error): string => error.message,
): void {
  if (signal?.aborted) return;
  const refusal = (reason: string): Error => Object.assign(new Error(reason), { name: REFUSAL });
  for (const [type, handle] of Object.entries(handlers)) {
    const { isAllowed, fields } = MESSAGES[type as Type];
    const stop = messenger.onMessage(type, async ({ data, sender }) => {
      const parsed = v.safeParse(fields, data, { abortEarly: true });
      if (!parsed.success || !isAllowed(sender))
        throw refusal('The message is malformed, or its sender may not send it.');
      try {
        return await handle(parsed.output as never, sender.tab);
      } catch (caught) {
        const error = caught as Error;
        // Chromium fails the calls of a worker that it is stopping. That is no refusal, so the client asks again.
        throw ((error.cause ?? error) as Error).message === 'No SW' ? error : refusal(explain(error));
      }
    });
    signal?.addEventListener('abort', () => isExtensionAlive() && stop());
  }
}
