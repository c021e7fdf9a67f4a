import { createContext, type FunctionComponent } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import type { Jobs } from '../jobs/client.ts';
import type { JobRequest, JobResult } from '../jobs/kinds.ts';
import type { JobState } from '../jobs/protocol.ts';
import type { Database } from '../storage/database.ts';
import type { Store } from '../storage/store.ts';

/** All that the shared views ask of the program around them. A host leaves out what it cannot do. */
export interface Host {
  db: Database;
  jobs: Jobs;
  /**
   * The web app has a whole page, with room for a thumb. Unlike the extension it cannot read the game's own
   * page, and so knows nothing of the game's board, hard mode, colours or word list.
   */
  isWebApp?: boolean;
  /** Where the web app is served, for links to it. The extension has none. */
  webAddress?: string;
  /** The address of the script that runs `pictures/worker.ts`. */
  pictureWorker?: string;
  /** The pictures that the device's share sheet opened the page with: none, if the share arrived empty. */
  sharedPictures?: Promise<File[]>;
  /** Says how the fetching of past answers and games stands, for a host that fetches them. */
  SyncStatus?: FunctionComponent;
  openOptions(): void;
  /** Prints an opener's sheet, for a host whose page cannot print itself. */
  printSheet?(word: string, hard: boolean): void;
  /** Calls back at each press of the shortcut for the next hint, where there is one. */
  onNextHint?(listener: () => void, signal: AbortSignal): void;
}

export const HostContext = createContext<Host | undefined>(undefined);

export function useHost(): Host {
  const host = useContext(HostContext);
  if (!host) throw new Error('A view must be rendered inside a HostContext');
  return host;
}

type Watch<Value> = (listener: (value: Value) => void, signal: AbortSignal) => void;

/** Watches afresh whenever `key` changes, and never returns a value that was for another key. */
export function useWatch<Value>(watch: Watch<Value>, key = ''): Value | undefined {
  const [latest, setLatest] = useState<{ key: string; value: Value }>();
  useLayoutEffect(() => {
    const life = new AbortController();
    watch((value) => {
      if (!life.signal.aborted) setLatest({ key, value });
    }, life.signal);
    return () => life.abort();
  }, [key]);
  return latest?.key === key ? latest.value : undefined;
}

/** What a watcher of the database says now, such as a value that is worked out from several stores. */
export function useWatched<Value>(
  watch: (db: Database, listener: (value: Value) => void, signal: AbortSignal) => void,
  key?: string,
): Value | undefined {
  const { db } = useHost();
  return useWatch<Value>((listener, signal) => watch(db, listener, signal), key);
}

/** A store's present value; undefined until it has been read, which a failing storage may put off. */
export function useStored<Value>(store: Store<Value> | undefined): Value | undefined {
  return useWatched((db, listener, signal) => store && db.watch(store, listener, signal), store?.name);
}

/** Runs a job for as long as the view asks for the same one. With no request there is no result. */
export function useJob<const Request extends JobRequest>(
  request: Request | undefined,
): JobState<JobResult<Request>> {
  const { jobs } = useHost();
  const state = useWatch<JobState<JobResult<Request>>>(
    (listener, signal) => request && jobs.watch(request, listener, signal),
    JSON.stringify(request),
  );
  return state ?? {};
}

type Action = (db: Database, ...given: never[]) => unknown;

type Bound<Actions> = {
  [Name in keyof Actions]: Actions[Name] extends (db: Database, ...given: infer Given) => infer Result
    ? (...given: Given) => Result
    : never;
};

/** Hands a view the named actions that it may take, each bound to the database. A view writes no store itself. */
export function useActions<Actions extends Record<string, Action>>(actions: Actions): Bound<Actions> {
  const { db } = useHost();
  const bound = Object.entries(actions).map(([name, action]) => [name, action.bind(undefined, db)]);
  return Object.fromEntries(bound);
}
