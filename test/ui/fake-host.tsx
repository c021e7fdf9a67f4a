import { act, cleanup, configure, fireEvent, render, screen } from '@testing-library/preact';
import type { VNode } from 'preact';
import { vi } from 'vitest';
import type { Advice } from '../../src/coach/types.ts';
import type { ExtensionHost } from '../../src/extension/pages/host.ts';
import { syncStore } from '../../src/extension/sync/record.ts';
import type { ActiveTab } from '../../src/extension/tab/active-tab.ts';
import type { TabSnapshot } from '../../src/extension/tab/snapshot.ts';
import { gamesStore } from '../../src/storage/games.ts';
import { manualStore } from '../../src/storage/manual.ts';
import { pastAnswersStore } from '../../src/storage/past-answers.ts';
import { DEFAULT_SETTINGS, type Settings, settingsStore, themeStore } from '../../src/storage/settings.ts';
import { importedListStore } from '../../src/storage/word-lists.ts';
import { HostContext } from '../../src/ui/host.ts';
import { currentPlace, remembered } from '../../src/ui/navigation.ts';
import { loadTabs } from '../../src/ui/screens.tsx';
import type { Position } from '../../src/wordle/position.ts';
import { memoryDatabase } from '../storage/memory.ts';
import { analysisOf, candidates, NUDGED } from './analyses.ts';

// The default of a second is too little on a busy machine.
configure({ asyncUtilTimeout: 30_000 });
await loadTabs();

function cell<Value>(initial: Value) {
  const listeners = new Set<(value: Value) => void>();
  const self = {
    value: initial,
    set(value: Value) {
      self.value = value;
      act(() => {
        for (const listener of listeners) listener(value);
      });
    },
    watch(listener: (value: Value) => void, signal: AbortSignal) {
      listeners.add(listener);
      signal.addEventListener('abort', () => listeners.delete(listener));
      listener(self.value);
    },
  };
  return self;
}

/** The jobs of one kind, which wait until the test answers them. */
function pendingJobs() {
  const asked: { position: Position; word?: string; signal: AbortSignal; send(state: unknown): void }[] = [];
  const last = () => asked[asked.length - 1];
  return {
    asked,
    last,
    watch(request, listener, signal) {
      asked.push({ ...request, signal, send: (state) => act(() => listener(state)) });
      listener({});
    },
    answer: (result: unknown, final = true) => last().send({ result, final }),
  };
}

/** Gives one value for each key, made on first use. */
function each<Key, Value>(make: (key: Key) => Value) {
  const made = new Map<Key, Value>();
  return (key: Key) => made.get(key) ?? made.set(key, make(key)).get(key);
}

export function boardTab(position: Position, typing = '', more: Partial<TabSnapshot> = {}): ActiveTab {
  const snapshot: TabSnapshot = {
    game: { kind: 'board', position, typing, settled: true },
    theme: { dark: false, highContrast: false },
    autoPlay: { running: false },
    ...more,
  };
  return { kind: 'game', tabId: 7, snapshot };
}

/** A host whose stores answer at once, so that a test need not wait for a view to load. */
function fakeHost(changes: Partial<Settings> = {}) {
  currentPlace.value = undefined;
  remembered.value = {};
  const stored = each((store) => cell(store.fallback));
  const jobs = each(pendingJobs);
  const tab = cell<ActiveTab>({ kind: 'no-game', tabId: 7 });
  const wordsLeft = cell(candidates('mound', 'bound', 'found', 'hound'));
  // Most tests of the panel are about its suggestions, so it shows them unless the test says otherwise.
  stored(settingsStore).set({ ...DEFAULT_SETTINGS, panelShows: 'candidates', ...changes });
  const { local } = memoryDatabase();
  const db = Object.assign(memoryDatabase(), {
    get: async (store) => stored(store).value,
    watch: (store, listener, signal) => stored(store).watch(listener, signal),
    onChange(stores, listener, signal) {
      for (const store of stores) stored(store).watch(() => listener(), signal);
    },
    change(work) {
      return local.lock('stores', async () => {
        const puts = [];
        const result = await work((store, value) => puts.push([store, value]));
        for (const [store, value] of puts) if (value !== stored(store).value) stored(store).set(value);
        return result;
      });
    },
  });
  const host = {
    db,
    jobs: {
      watch(request, listener, signal) {
        jobs(request.kind).watch(request, listener, signal);
        if (request.kind === 'nudges') listener({ result: NUDGED, final: true });
        if (request.kind === 'candidates')
          listener({ result: { candidates: wordsLeft.value.slice(0, request.most) }, final: true });
      },
    },
    openOptions: vi.fn(),
    onNextHint: vi.fn(),
    watchActiveTab: tab.watch,
    sendToTab: vi.fn<ExtensionHost['sendToTab']>(async () => {}),
    reloadTab: vi.fn(),
    openGame: vi.fn(async () => {}),
    openPanel: vi.fn(() => new Promise<void>(() => {})),
    getShortcuts: async () => ({ panel: 'Alt+Shift+K', nextHint: 'Alt+Shift+J' }),
  } satisfies ExtensionHost;
  return {
    host,
    tab,
    /** What the job `candidates` gives at once. */
    wordsLeft,
    /** Any store's value, to read and to set. */
    stored,
    settings: stored(settingsStore),
    theme: stored(themeStore),
    manual: stored(manualStore),
    games: stored(gamesStore),
    answers: stored(pastAnswersStore),
    sync: stored(syncStore),
    imported: stored(importedListStore),
    /** The jobs of any kind. */
    jobs,
    analyses: jobs('analyse'),
    whatIfs: jobs('what-if'),
    reviews: jobs('review'),
    show: (page: VNode) => render(<HostContext value={host}>{page}</HostContext>),
    /** Shows the page afresh, with only what a host could have saved as JSON. */
    reload(page: VNode) {
      cleanup();
      remembered.value = JSON.parse(JSON.stringify(remembered.value));
      render(<HostContext value={host}>{page}</HostContext>);
    },
    /** Puts a board in the active tab, and answers the job that it starts. */
    reach(position: Position, more: Partial<Advice> = {}) {
      tab.set(boardTab(position));
      jobs('analyse').answer(analysisOf(position, more));
    },
    /** Presses the shortcut for the next hint. */
    pressShortcut: () =>
      act(() => {
        for (const [listener, signal] of host.onNextHint.mock.calls) if (!signal.aborted) listener();
      }),
    commands: () => host.sendToTab.mock.calls.map(([, command]) => command),
  };
}

export function opened(page: VNode, settings: Partial<Settings> = {}) {
  const fake = fakeHost(settings);
  fake.show(page);
  return fake;
}

export const button = (name: string | RegExp) => screen.getByRole('button', { name });
export const press = (name: string | RegExp) => fireEvent.click(button(name));
export const textOf = (id: string) => screen.queryByTestId(id)?.textContent;

/** Attributes too, since a screen reader speaks them. */
export const markup = () => document.body.innerHTML.toLowerCase();

export function enter(label: string | RegExp, text: string) {
  const input = screen.getByLabelText<HTMLInputElement>(label);
  fireEvent.input(input, { target: { value: text } });
  if (input.form) fireEvent.submit(input.form);
}

export function choose(label: string, name: string, text: string) {
  const input = screen.getByLabelText(`${label}: file`);
  Object.defineProperty(input, 'files', { value: [new File([text], name)], configurable: true });
  input.dispatchEvent(new Event('change'));
}
