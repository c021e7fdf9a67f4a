import { Download, Trash2, Upload } from 'lucide';
import type { VNode } from 'preact';
import { gamesToJson, importGames } from '../../games/export.ts';
import { isCounted } from '../../games/game.ts';
import { deleteGames } from '../../games/history.ts';
import { gamesStore, totalsStore } from '../../storage/games.ts';
import type { ManualState } from '../../storage/manual.ts';
import { counted, whole } from '../../wording/numbers.ts';
import { importReport } from '../games/import-report.ts';
import { KeptGame } from '../games/kept-game.tsx';
import { OpenQuestions } from '../games/question.tsx';
import { useActions, useHost, useStored, useWatch } from '../host.ts';
import { currentPlace, go, remembered } from '../navigation.ts';
import { Button, ConfirmButton } from '../parts/buttons.tsx';
import { download, FileButton } from '../parts/files.tsx';
import { Header } from '../parts/header.tsx';
import { Icon } from '../parts/icon.tsx';
import { State } from '../parts/notices.tsx';
import { useTask } from '../parts/use-task.tsx';
import { PictureButton } from '../pictures/pictures.tsx';
import { MonthCalendar } from './calendar.tsx';
import { Overview } from './overview.tsx';

function PastGame(props: Parameters<typeof KeptGame>[0]): VNode {
  useWatch(() => scrollTo(0, 0));
  return (
    <section class="stack wide" aria-label="A past game" tabIndex={-1} data-focus>
      <KeptGame {...props} onClose={() => go('history')} />
    </section>
  );
}

export function History({ manual }: { manual: ManualState }): VNode | null {
  const { SyncStatus } = useHost();
  const [games, totals] = [useStored(gamesStore), useStored(totalsStore)];
  const actions = useActions({ importGames, deleteGames });
  const item = currentPlace.value?.item;
  const { run, report } = useTask(item);
  if (!games || totals === undefined) return null;
  const opened = games.find(({ id }) => id === item);
  if (opened) return <PastGame key={item} game={opened} games={games} manual={manual} />;

  const deleteAll = async (): Promise<void> => {
    await actions.deleteGames(games.map(({ id }) => id));
    // What the views remember, such as a what-if, is saved too and may name those games' words.
    remembered.value = {};
  };
  const importer = (
    <FileButton
      label="Import games"
      accept=".json"
      onFile={(file) => run(() => actions.importGames(file).then(importReport), 'Importing…')}
    >
      <Icon of={Upload} /> Import games
    </FileButton>
  );
  const own = games.filter(isCounted).length;
  const others = games.length > own ? `, ${own > 0 ? whole(own) : 'none'} of them in your figures` : '';
  return (
    <>
      <Header title="History" subtitle={games.length > 0 && `${counted(games.length, 'game')}${others}`}>
        {games.length > 0 && (
          <>
            <PictureButton label="Add screenshots" />
            {importer}
            <Button
              data-testid="export-games"
              onClick={() => download('sidle-games.json', 'application/json', gamesToJson(games))}
            >
              <Icon of={Download} /> Export games
            </Button>
            <ConfirmButton
              label="Delete all"
              icon={Trash2}
              question={`This deletes ${counted(games.length, 'game')} for good.`}
              yes="Delete all games"
              onConfirm={() => run(deleteAll)}
            />
          </>
        )}
      </Header>
      {report}
      {SyncStatus && <SyncStatus />}
      <OpenQuestions />
      {games.length === 0 && (
        <State id="no-games" title="It starts with one game" colours="ggggg">
          <p class="muted">
            Each puzzle that you finish fills a day, and stays in this browser. After ten, Sidle picks your
            best games and looks for a habit worth changing.
          </p>
          <div class="actions">
            <PictureButton label="Add screenshots" class="primary" />
            {importer}
          </div>
          {!totals && <MonthCalendar games={games} />}
        </State>
      )}
      {(games.length > 0 || totals) && <Overview all={games} totals={totals} />}
    </>
  );
}
