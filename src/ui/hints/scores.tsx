import type { VNode } from 'preact';
import type { ExplainedReview } from '../../coach/review/types.ts';
import { gameKey, gamesStore } from '../../storage/games.ts';
import { scoresLine } from '../../wording/scores.ts';
import type { Position } from '../../wordle/position.ts';
import { useJob, useStored } from '../host.ts';

/** A finished game's scores in one line, which names no word. They are the figures that its review shows. */
export function Scores({ position }: { position: Position }): VNode | null {
  const key = gameKey({ date: position.date ?? '', rows: [...position.rows] });
  const games = useStored(gamesStore);
  // A kept game is reviewed in the mode that it was played in, though the option may have changed since.
  const { hard } = games?.find((game) => game.date === position.date && gameKey(game) === key) ?? position;
  const { result, final, error } = useJob(games && { kind: 'review', position: { ...position, hard } });
  if (error) return null;
  if (!final) return <p class="scores muted thinking">Scoring your game…</p>;
  return (
    <p class="scores" data-testid="scores">
      {/* A line breaks between two scores, never within one. */}
      {scoresLine(result as ExplainedReview)
        .split(/(?<=·) /)
        .flatMap((score, i) => [i > 0 && ' ', <span key={score}>{score}</span>])}
    </p>
  );
}
