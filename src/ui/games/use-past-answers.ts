import { useMemo } from 'preact/hooks';
import { pastAnswersOf } from '../../games/calendar.ts';
import { gamesStore } from '../../storage/games.ts';
import { pastAnswersStore } from '../../storage/past-answers.ts';
import type { PastAnswer } from '../../wordle/dates.ts';
import { useStored } from '../host.ts';

/** Every past answer that Sidle has, from its lists and from the player's games. */
export function usePastAnswers(): PastAnswer[] | undefined {
  const [listed, games] = [useStored(pastAnswersStore), useStored(gamesStore)];
  return useMemo(() => listed && games && pastAnswersOf(listed, games), [listed, games]);
}
