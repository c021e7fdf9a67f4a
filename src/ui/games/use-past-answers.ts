import { useMemo } from 'preact/hooks';
import { pastAnswersOf } from '../../games/calendar.ts';
import { gamesStore } from '../../storage/games.ts';
import { pastAnswersStore } from '../../storage/past-answers.ts';
import { localDate, type PastAnswer } from '../../wordle/dates.ts';
import { useStored } from '../host.ts';

/** Every past answer that Sidle has, from its lists and from the player's games. */
export function usePastAnswers(): PastAnswer[] | undefined {
  const [listed, games] = [useStored(pastAnswersStore), useStored(gamesStore)];
  return useMemo(() => listed && games && pastAnswersOf(listed, games), [listed, games]);
}

/** The listed answers by day. Today's may be stored, and is left out so that no view can hint at it. */
export function useListedAnswers(): Map<string | undefined, string> {
  const listed = useStored(pastAnswersStore);
  const today = localDate();
  return useMemo(
    () => new Map(listed?.filter(({ date }) => date < today).map(({ date, answer }) => [date, answer])),
    [listed, today],
  );
}
