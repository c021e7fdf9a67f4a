// Views whose code the web app's first screen does without.
import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

type View<Props> = (props: Props) => ComponentChildren;

const Unloaded = (): ComponentChildren => (
  <p role="alert">Sidle could not load this screen. Go online, and reload the page.</p>
);

/** A view whose code is fetched when it is first drawn, or by its `load`. */
export function onDemand<Props extends object>(
  importView: () => Promise<View<Props>>,
): View<Props> & { load(): Promise<void> } {
  const loaded = signal<View<Props>>();
  async function load(): Promise<void> {
    loaded.value = await importView().catch(() => Unloaded);
  }
  function Loaded(props: Props): ComponentChildren {
    useLayoutEffect(() => void load(), []);
    return loaded.value && <loaded.value {...props} />;
  }
  return Object.assign(Loaded, { load });
}
