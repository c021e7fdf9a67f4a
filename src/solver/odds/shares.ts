import type { ShareParameters } from './parameters.ts';
import type { Kind, Past } from './past.ts';

/** A number for each kind of answer. */
export type ByKind = Record<Kind, number>;

/** Good outsiders are few too: what the curated stock gives up past this share goes to repeats. */
const MOST_OUTSIDERS = 0.3;

/** The chance that a new answer is curated while `stock` curated words are unplayed. */
export function curatedChance(
  stock: number,
  { outsiderLogOdds, scarcity }: Pick<ShareParameters, 'outsiderLogOdds' | 'scarcity'>,
): number {
  return 1 / (1 + Math.exp(outsiderLogOdds) * (1000 / Math.max(stock, 1)) ** scarcity);
}

/** The known days of each kind, the older ones counting for less. */
export function recentKinds({ today, kinds }: Past, halfLife: number): ByKind {
  const recent = { curated: 0, outsider: 0, repeat: 0 };
  for (const [day, kind] of kinds) recent[kind] += 2 ** ((day - today) / halfLife);
  return recent;
}

/**
 * What the stock leads us to expect, moved towards what recent days showed.
 * `coverage` is the chance that we would recognise a repeat, having seen its first playing.
 */
export function sharesOf(
  stock: number,
  recent: ByKind,
  coverage: number,
  parameters: ShareParameters,
): ByKind {
  const { priorDays, repeatShare } = parameters;
  const curated = curatedChance(stock, parameters);
  const priorOutsider = Math.min(1 - curated, MOST_OUTSIDERS);
  const priorRepeat = 1 - ((1 - repeatShare) * curated) / (1 - priorOutsider);
  const fresh = recent.curated + recent.outsider;
  const repeat = (priorDays * priorRepeat + recent.repeat) / (priorDays + recent.repeat + fresh * coverage);
  const outsider = (priorDays * priorOutsider + recent.outsider) / (priorDays + fresh);
  return { curated: (1 - repeat) * (1 - outsider), outsider: (1 - repeat) * outsider, repeat };
}
