import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isDateSettled } from '../../games/calendar.ts';
import { gamesToJson, importGames } from '../../games/export.ts';
import { isCounted } from '../../games/game.ts';
import { deleteGames } from '../../games/history.ts';
import { finalResult } from '../../jobs/client.ts';
import { gamesToGrade, gradeGames } from '../../jobs/grading.ts';
import { type FinishedGame, gamesStore, isGraded } from '../../storage/games.ts';
import { type Help, isUnaided } from '../../storage/help.ts';
import type { ManualState } from '../../storage/manual.ts';
import { resultOf } from '../../wording/ending.ts';
import { counted, dayOf, longDate, whole } from '../../wording/numbers.ts';
import { localDate } from '../../wordle/dates.ts';
import { positionKey } from '../../wordle/position.ts';
import { importReport } from '../games/import-report.ts';
import { KeptGame } from '../games/kept-game.tsx';
import { OpenQuestions } from '../games/question.tsx';
import { useListedAnswers } from '../games/use-past-answers.ts';
import { useActions, useHost, useStored, useWatch } from '../host.ts';
import { currentPlace, go, remembered, useRemembered } from '../navigation.ts';
import { ConfirmButton, useFirstFew } from '../parts/buttons.tsx';
import { Check } from '../parts/check.tsx';
import { download, FileButton } from '../parts/files.tsx';
import { State } from '../parts/notices.tsx';
import { Board } from '../parts/tiles.tsx';
import { useTask } from '../parts/use-task.tsx';
import { PictureButton } from '../pictures/pictures.tsx';
import { Distribution, SkillChart } from './charts.tsx';
import { HabitsView } from './habits-view.tsx';
import { Standing } from './standing.tsx';

const HELP_NAMES: Record<Help, string> = {
  none: 'unaided',
  count: 'unaided',
  hint: 'with hints',
  'what-if': 'with what-if',
  words: 'with words shown',
  'auto-play': 'with auto-play',
};

/** Colours only, since its words would spoil that puzzle for an onlooker. */
function GameSummary({ game, listed }: { game: FinishedGame; listed?: string }): VNode {
  const { date, rows, hard, help, playedAt, whose } = game;
  const day = playedAt && localDate(new Date(playedAt));
  const facts = [
    resultOf(rows),
    whose !== 'mine' && (whose === 'theirs' ? 'someone else’s' : 'not counted yet'),
    date && !isDateSettled(game, listed) && 'day assumed',
    hard && 'hard mode',
    game.isArchive && 'archive',
    isGraded(game) && `skill ${whole(game.skill)}`,
    help && HELP_NAMES[help],
    day && day !== date && `played ${longDate(day)}`,
  ];
  return (
    <>
      <Board rows={rows} size="tiny" hidesWords />
      <p>
        <strong>{dayOf(game)}</strong> <span class="muted small">{facts.filter(Boolean).join(', ')}</span>
      </p>
    </>
  );
}

function GameList({
  games,
  onOpen,
}: {
  games: readonly FinishedGame[];
  onOpen(game: FinishedGame): void;
}): VNode {
  const [shown, more] = useFirstFew(games.toReversed(), 5);
  const listed = useListedAnswers();
  return (
    <section class="stack" tabIndex={-1}>
      <h2>Games</h2>
      <ul class="ruled" data-testid="games">
        {shown.map((game) => (
          <li key={game.id} class="past-game">
            <GameSummary game={game} listed={listed.get(game.date)} />
            <button
              type="button"
              class="link"
              aria-label={`Review ${dayOf(game)}`}
              onClick={() => onOpen(game)}
            >
              Review
            </button>
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}

function PastGame(props: Parameters<typeof KeptGame>[0]): VNode {
  const actions = useActions({ deleteGames });
  const onClose = (): void => go('history');
  const { run, report } = useTask();
  useWatch(() => scrollTo(0, 0));
  return (
    <section class="stack wide" aria-label="A past game">
      <button type="button" class="link" data-focus onClick={onClose}>
        All games
      </button>
      <KeptGame {...props} />
      <div class="actions">
        <ConfirmButton
          label="Delete this game"
          question="It cannot be brought back."
          yes="Delete it"
          onConfirm={() => run(() => actions.deleteGames([props.game.id]).then(onClose))}
        />
      </div>
      {report}
    </section>
  );
}

/** Has the games that lack a grade graded while it is on screen, and says how many are left. */
function Grading({ waiting }: { waiting: readonly FinishedGame[] }): VNode {
  const { jobs } = useHost();
  const actions = useActions({ gradeGames });
  // Grading restarts only when a new game joins those waiting, not when one of them gets its grade.
  const known = useMemo(() => new Set<string>(), []);
  for (const game of waiting) known.add(positionKey(game));
  const gaveUp = useWatch<boolean>((listener, signal) => {
    actions.gradeGames((request) => finalResult(jobs, request, signal), signal).then((ok) => listener(!ok));
  }, String(known.size));
  const games = counted(waiting.length, 'game');
  return (
    <p class="muted small thinking" data-testid="grading">
      {gaveUp
        ? `Sidle could not grade ${games}, so skill and habits leave ${waiting.length > 1 ? 'them' : 'it'} out.`
        : `Grading ${games} in the background. Skill and habits fill in as it goes.`}
    </p>
  );
}

function Overview({
  all,
  onOpen,
}: {
  all: readonly FinishedGame[];
  onOpen(game: FinishedGame): void;
}): VNode {
  const [unaidedOnly, setUnaidedOnly] = useRemembered('unaided-only', false);
  const own = all.filter(isCounted);
  const games = unaidedOnly ? own.filter(({ help }) => isUnaided(help)) : own;
  const graded = games.filter(isGraded);
  const waiting = gamesToGrade(all);
  const unknown = own.filter(({ help }) => help === undefined).length;
  return (
    <>
      <div class="stack">
        <OpenQuestions />
        <Standing games={own} />
        {waiting.length > 0 && <Grading waiting={waiting} />}
      </div>
      <GameList games={all} onOpen={onOpen} />
      <div class="stack">
        <Check checked={unaidedOnly} onChange={setUnaidedOnly}>
          Count only unaided games
        </Check>
        {unaidedOnly && (
          <p class="muted small" data-testid="unaided">
            {games.length === 0 && 'There are none yet. '}In these Sidle showed no more than the count of
            words.
            {unknown > 0 && ` It leaves out ${counted(unknown, 'game')} whose help it did not record.`}
          </p>
        )}
        {games.length > 0 && <Distribution games={games} />}
      </div>
      {games.length > 0 && (
        <>
          <HabitsView games={graded} onOpen={onOpen} />
          <SkillChart games={graded} />
        </>
      )}
    </>
  );
}

function GameFiles({ games }: { games: readonly FinishedGame[] }): VNode {
  const actions = useActions({ importGames, deleteGames });
  const { run, report, failed } = useTask();
  const files = useRef<HTMLDivElement>(null);
  // The games that came in would push the names of those refused off the screen.
  useLayoutEffect(() => {
    if (failed) files.current?.lastElementChild?.scrollIntoView({ block: 'center' });
  }, [games.length]);
  async function deleteAll(): Promise<void> {
    await actions.deleteGames(games.map(({ id }) => id));
    // What the views remember, such as a what-if, is saved too and may name those games' words.
    remembered.value = {};
  }
  return (
    <div class="stack" ref={files}>
      <div class="actions fill">
        <PictureButton label="Add screenshots" />
        <FileButton
          label="Import games"
          accept=".json"
          onFile={(file) => run(() => actions.importGames(file).then(importReport))}
        />
        {games.length > 0 && (
          <>
            <button
              type="button"
              data-testid="export-games"
              onClick={() => download('sidle-games.json', 'application/json', gamesToJson(games))}
            >
              Export games
            </button>
            <ConfirmButton
              label="Delete all"
              question={`This deletes ${counted(games.length, 'game')} for good.`}
              yes="Delete all games"
              onConfirm={() => run(deleteAll)}
            />
          </>
        )}
      </div>
      {report}
    </div>
  );
}

export function History({ manual }: { manual: ManualState }): VNode | null {
  const games = useStored(gamesStore);
  const item = currentPlace.value?.item;
  const opened = games?.find(({ id }) => id === item);
  if (!games) return null;
  if (opened) return <PastGame key={item} game={opened} games={games} manual={manual} />;
  return (
    <>
      {games.length === 0 ? (
        <>
          <Standing games={games} />
          <State id="no-games" title="No finished games yet" colours="ggggg">
            <p class="muted">Every game that you finish is kept here, in this browser only.</p>
          </State>
        </>
      ) : (
        <Overview all={games} onOpen={(game) => go('history', game.id)} />
      )}
      <GameFiles games={games} />
    </>
  );
}
