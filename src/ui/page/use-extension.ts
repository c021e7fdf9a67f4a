import { createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import type { Shortcuts } from '../../bridge/requests.ts';
import type { Extension } from './extension.ts';

export const ExtensionContext = createContext<Extension | undefined>(undefined);

export function useExtension(): Extension {
  const extension = useContext(ExtensionContext);
  if (!extension) throw new Error('A page must be rendered inside an ExtensionContext');
  return extension;
}

export type Watch<Value> = (listener: (value: Value) => void, signal: AbortSignal) => void;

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

export function useShortcuts(): Shortcuts | undefined {
  const { getShortcuts } = useExtension();
  return useWatch<Shortcuts>((listener) => void getShortcuts().then(listener));
}
