import { existsSync } from 'node:fs';
import Module from 'node:module';
import { pathToFileURL } from 'node:url';
import { getStrategy, registerStrategy, strategyNames } from '../solver/strategies/registry.ts';
import type { Strategy } from '../solver/types.ts';
import { InputError } from '../wordle/input-error.ts';

function isRegistered(strategy: Strategy): boolean {
  return strategyNames().includes(strategy.name) && getStrategy(strategy.name).rank === strategy.rank;
}

async function loadPlugin(file: string): Promise<void> {
  if (!existsSync(file)) throw new InputError(`Cannot load the plugin ${file}: there is no such file`);
  try {
    const plugin = await import(pathToFileURL(file).href);
    const exported = [plugin.default ?? []].flat().filter((each) => 'rank' in Object(each));
    for (const strategy of exported) {
      if (!isRegistered(strategy)) registerStrategy(strategy);
    }
  } catch (error) {
    throw new InputError(`Cannot load the plugin ${file}: ${error instanceof Error ? error.message : error}`);
  }
}

/** A plugin calls `registerStrategy`, or has a strategy or an array of them as its default export. */
export async function loadPlugins(files: readonly string[]): Promise<void> {
  if (files.length === 0) return;
  // The hook makes a plugin's `import 'sidle'` give this running copy, with its registry.
  Module.register(new URL('plugin-hooks.js', import.meta.url));
  const builtIn = strategyNames().length;
  for (const file of files) await loadPlugin(file);
  if (strategyNames().length === builtIn) {
    throw new InputError(`${files.join(', ')} neither registers a strategy nor exports one as its default`);
  }
}
