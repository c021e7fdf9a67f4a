import browser, { type Runtime, type Tabs } from 'webextension-polyfill';
import { gameToFragment } from '../formats/link.ts';
import { keepPageGame } from '../games/history.ts';
import { gradeGames } from '../jobs/grading.ts';
import { explainError } from '../jobs/server.ts';
import { coversBundled } from '../solver/words/lexicon.ts';
import { noteHelp } from '../storage/help.ts';
import { keepHints } from '../storage/hints.ts';
import { changeSettings, settingsStore, themeStore } from '../storage/settings.ts';
import { gameListStore, refusedStoreFor, sortedOnce } from '../storage/word-lists.ts';
import { isDailyWord } from '../wordle/word.ts';
import { isFromExtension, isFromGameTab, JOB_PORT, PRESENCE_PORT, safePort } from './browser.ts';
import { db } from './database.ts';
import { jobServer } from './job-server.ts';
import { answer, type Handlers } from './messages.ts';
import { noteGameTab, openPanel, sidePanel } from './panel.ts';
import { currentShortcuts, passNextHint } from './shortcuts.ts';
import { syncThrough } from './sync/in-worker.ts';
import { noteOpenPuzzle } from './sync/open-games.ts';
import { changeSync, RUNNING_KEY, syncStore } from './sync/record.ts';

/** Saves the word list found in the game's script, unless it is evidently another list or only part of one. */
async function saveGameList(joined: string): Promise<void> {
  if ((await db.get(gameListStore))?.join(' ') === joined) return;
  const words = sortedOnce(joined.split(' '));
  if (!words.every(isDailyWord) || !coversBundled(words)) return;
  await db.update(gameListStore, (known) => (known?.join(' ') === words.join(' ') ? known : words));
}

/** The file that the extension's own pages are set in. */
async function typefaceBytes(): Promise<number[]> {
  const file = await fetch(browser.runtime.getURL('/assets/libre-franklin-latin-wght-normal.woff2'));
  return [...new Uint8Array(await file.arrayBuffer())];
}

const HANDLERS: Handlers = {
  'change-settings': ({ changes }) => changeSettings(db, changes),
  'game-finished': ({ game }) => keepPageGame(db, game),
  'grade-games': () => gradeGames(db, (request) => jobServer.inBackground(request)),
  'help-shown': ({ position, help }) => noteHelp(db, position, help),
  'hints-asked': ({ record }) => keepHints(db, record),
  'get-shortcuts': currentShortcuts,
  'get-typeface': typefaceBytes,
  'open-panel': ({ review }, tab) =>
    review && !sidePanel
      ? browser.tabs.create({ url: browser.runtime.getURL(`/review.html#${gameToFragment(review)}`) })
      : openPanel(tab),
  'warm-up': ({ position }, { id }) => Promise.all([jobServer.warmUp(position), noteGameTab(id)]),
  'word-refused': ({ word, custom }) =>
    db.update(refusedStoreFor(custom), (words) => (words.includes(word) ? words : [...words, word])),
  'game-list': ({ words }) => saveGameList(words),
  'theme-seen': ({ theme }) =>
    db.update(themeStore, (old) =>
      old?.dark === theme.dark && old.highContrast === theme.highContrast ? old : theme,
    ),
  'puzzle-opened': ({ date }, { id }) => Promise.all([noteOpenPuzzle(id, date), noteGameTab(id)]),
  sync: (_, { id }) => syncThrough(id),
};

function acceptPort(port: Runtime.Port): void {
  const isTab = isFromGameTab(port.sender);
  if (port.name === JOB_PORT && (isTab || isFromExtension(port.sender))) jobServer.serve(safePort(port));
  else if (port.name === PRESENCE_PORT && isTab) safePort(port).onClose(() => {});
  else port.disconnect();
}

/** Firefox opens its sidebar itself, through `_execute_sidebar_action`. */
function obeyShortcut(command: string, tab: Tabs.Tab | undefined): void {
  if (command === 'open-panel') void openPanel(tab);
  if (command === 'next-hint' && tab) passNextHint(tab).catch(() => {});
}

/** Opens the first-run screen once: on installing, or on the update that brought it. */
async function offerFirstRun(): Promise<void> {
  const [{ syncGames }, { wasOffered }] = await Promise.all([db.get(settingsStore), db.get(syncStore)]);
  if (wasOffered || syncGames !== 'unasked') return;
  await browser.tabs.create({ url: browser.runtime.getURL('/welcome.html') });
  await changeSync(db, { wasOffered: true });
}

/** Every listener is added at once, or the event that woke the worker would be missed. */
export function startWorker(): void {
  browser.runtime.onConnect.addListener(acceptPort);
  answer(HANDLERS, undefined, explainError);
  browser.commands?.onCommand.addListener(obeyShortcut);
  browser.runtime.onInstalled.addListener(offerFirstRun);
  // A worker that was stopped in a sync could not say so.
  void db.session.remove(RUNNING_KEY);
}
