import type { VNode } from 'preact';
import { type FinishedGame, gameKey, gamesToJson, parseGames } from '../../bridge/finished-games.ts';
import { decodeText } from '../../formats/text.ts';
import { State } from '../page/no-board.tsx';
import { useExtension, useWatch } from '../page/use-extension.ts';
import { useTask } from '../page/use-task.tsx';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { bytesOf, download, FileButton } from '../parts/files.tsx';
import { useFirstFew } from '../parts/use-first-few.tsx';
import { counted } from '../wording.ts';
import { Distribution } from './distribution.tsx';
import { PastGame } from './past-game.tsx';
import { SkillChart } from './skill-chart.tsx';

function GameList({
  games,
  onDelete,
}: {
  games: readonly FinishedGame[];
  onDelete(game: FinishedGame): void;
}): VNode {
  const [shown, more] = useFirstFew(games.toReversed(), 5);
  return (
    <section class="stack" tabIndex={-1}>
      <h2>Games</h2>
      <ul class="ruled" data-testid="games">
        {shown.map((game) => (
          <PastGame key={gameKey(game)} game={game} onDelete={() => onDelete(game)} />
        ))}
      </ul>
      {more}
    </section>
  );
}

export function History(): VNode | null {
  const { watchGames, addGames, deleteGame, deleteAllGames } = useExtension();
  const games = useWatch(watchGames);
  const { run, report } = useTask();
  if (!games) return null;

  async function importGames(file: File): Promise<string> {
    const found = parseGames(decodeText(await bytesOf(file), file.name), file.name);
    return `Added ${counted(await addGames(found), 'new game')} of the ${found.length} in ${file.name}.`;
  }

  return (
    <>
      {games.length === 0 ? (
        <State id="no-games" title="No finished games yet" colours="ggggg">
          <p class="muted">Games that you finish are kept here, in this browser only.</p>
        </State>
      ) : (
        <>
          <Distribution games={games} />
          <SkillChart games={games} />
          <GameList games={games} onDelete={(game) => run(() => deleteGame(game))} />
        </>
      )}
      <div class="actions fill">
        <FileButton label="Import games" accept=".json" onFile={(file) => run(() => importGames(file))} />
        {games.length > 0 && (
          <>
            <button
              type="button"
              onClick={() => download('sidle-games.json', 'application/json', gamesToJson(games))}
            >
              Export games
            </button>
            <ConfirmButton
              label="Delete all"
              question={`This deletes ${counted(games.length, 'game')} for good.`}
              yes="Delete all games"
              onConfirm={() => run(deleteAllGames)}
            />
          </>
        )}
      </div>
      {report}
    </>
  );
}
