import type { LoadData } from '../coach/on-demand.ts';
import { InputError } from '../wordle/input-error.ts';

/** Loads files that are served beside the program. `urlOf` gives the address of a path in the build. */
export function fetchData(urlOf: (path: string) => string | URL): LoadData {
  return async (name) => (await fetch(urlOf(`data/${name}`))).json();
}

/** Loads each file once, when it is first needed. A load that fails is tried again at the next need. */
export function loadingOnce(load: LoadData): LoadData {
  const loads = new Map<string, Promise<unknown>>();
  return (name) => {
    const loading =
      loads.get(name) ??
      load(name).catch((cause) => {
        loads.delete(name);
        throw new InputError('Sidle could not load a part of itself. Reload the page and try again.', {
          cause,
        });
      });
    loads.set(name, loading);
    return loading;
  };
}
