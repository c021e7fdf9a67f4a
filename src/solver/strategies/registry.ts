import { InputError } from '../../wordle/input-error.ts';
import type { Strategy } from '../types.ts';
import { best } from './best.ts';
import { blend } from './blend.ts';
import { entropy, expectedSize, minimax } from './buckets.ts';
import { frequency } from './frequency.ts';
import { random } from './random.ts';
import { sweep } from './sweep.ts';

export const BUILT_IN: readonly Strategy[] = [
  best,
  entropy,
  expectedSize,
  minimax,
  frequency,
  random,
  blend,
  sweep,
];

const strategies = new Map(BUILT_IN.map((strategy) => [strategy.name, strategy]));

export function strategyNames(): string[] {
  return [...strategies.keys()];
}

export function getStrategy(name: string): Strategy {
  const strategy = strategies.get(name);
  if (strategy) return strategy;
  throw new InputError(`There is no strategy "${name}"; choose from ${strategyNames().join(', ')}`);
}

export function registerStrategy(strategy: Strategy): void {
  const name: unknown = strategy?.name;
  if (typeof name !== 'string' || !/^[a-z][a-z0-9_-]*$/i.test(name)) {
    throw new InputError(`A strategy's name is a letter followed by letters, digits, - or _, not "${name}"`);
  }
  if (typeof strategy.rank !== 'function')
    throw new InputError(`The strategy "${name}" has no rank function`);
  if (strategies.has(name)) throw new InputError(`There is already a strategy "${name}"`);
  strategies.set(name, strategy);
}
