// `npm run build` writes this JSON from the solver's registry, which a page cannot import.
import descriptions from './strategies.json' with { type: 'json' };

type StrategyName = keyof typeof descriptions;

export const STRATEGIES = Object.keys(descriptions) as StrategyName[];

export function strategyDescription(name: StrategyName): string {
  return descriptions[name];
}

/** "Expected size" for `expected-size`. */
export function strategyLabel(name: StrategyName): string {
  return name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');
}
