import type { VNode } from 'preact';
import { endPractice, movePractice, positionOf, startPractice, triesOf } from '../../games/practice.ts';
import { finalResult } from '../../jobs/client.ts';
import type { PracticeSession, PracticeTry } from '../../storage/practice.ts';
import { endingOf } from '../../wording/ending.ts';
import { whole } from '../../wording/numbers.ts';
import { lengthOf, outcomeOf } from '../../wordle/position.ts';
import { useActions, useHost, useWatch } from '../host.ts';
import { Button } from '../parts/buttons.tsx';
import { Header } from '../parts/header.tsx';
import { describeRow, Tiles } from '../parts/tiles.tsx';
import { useTask } from '../parts/use-task.tsx';

/** The skill of each try's first guess, by the index of its position. A drill is about those guesses. */
function useSkills(session: PracticeSession): { skills?: Map<number, number>; error?: string } {
  const { jobs } = useHost();
  async function grade(played: PracticeTry, signal: AbortSignal): Promise<[number, number]> {
    const position = positionOf(session.starts, { ...played, guesses: played.guesses.slice(0, 1) });
    return [played.index, (await finalResult(jobs, { kind: 'grade-row', position }, signal)).skill];
  }
  const played = triesOf(session).filter(({ guesses }) => guesses.length > 0);
  const state = useWatch<ReturnType<typeof useSkills>>((listener, signal) => {
    Promise.all(played.map((each) => grade(each, signal))).then(
      (skills) => listener({ skills: new Map(skills) }),
      (error: Error) => listener({ error: error.message }),
    );
  }, JSON.stringify(played));
  return state ?? {};
}

/** How a drill went, position by position. */
export function Tally({ session, undo }: { session: PracticeSession; undo?: VNode }): VNode {
  const actions = useActions({ movePractice, startPractice });
  const { run, report } = useTask();
  const { skills, error } = useSkills(session);
  const { title, starts } = session;
  const lines = triesOf(session).map((each) => {
    const { rows } = positionOf(starts, each);
    const result = endingOf(rows) || (each.guesses.length > 0 ? 'Not finished' : 'Skipped');
    const first = rows.at(starts[each.index].position.rows.length);
    return { ...each, isWon: outcomeOf(rows) === 'won', result, first };
  });
  const played = lines.filter(({ guesses }) => guesses.length > 0).length;
  // A drill begun in an earlier release has no record of its first positions.
  const total = starts.length - lines[0].index;
  const solved = lines.filter(({ isWon }) => isWon).length;
  const mean = skills && [...skills.values()].reduce((sum, skill) => sum + skill, 0) / skills.size;
  return (
    <>
      <Header title={title} subtitle="How you did" />
      <section class="stack wide" data-testid="tally" tabIndex={-1}>
        <div role="status">
          <p class="verdict">
            You played {played} of {total} and solved {solved || 'none'}.
          </p>
          <p class={error ? 'error' : 'muted'}>
            {error ??
              (mean === undefined ? 'Weighing your guesses…' : `Skill ${whole(mean)} on your first guesses.`)}
          </p>
        </div>
        <ol class="card tally-lines" aria-label="Your first guess in each position">
          {lines.map(({ index, first, result, isWon }) => (
            <li key={index} class="row-line">
              <Tiles
                {...first}
                length={lengthOf(starts[index].position)}
                label={first && describeRow(first.word, first.colours)}
              />
              <span class="row-figures">
                {first ? <strong data-is-sound={isWon}>{result}</strong> : result}
                {skills?.has(index) && <span>Skill {whole(skills.get(index) ?? 0)}</span>}
              </span>
            </li>
          ))}
        </ol>
        <div class="actions fill">
          <Button
            class="primary"
            data-focus
            onDecide={() => run(() => actions.movePractice(session, endPractice))}
          >
            Done
          </Button>
          <Button onDecide={() => run(() => actions.startPractice(title, starts))}>Try these again</Button>
        </div>
        {report}
        {undo}
      </section>
    </>
  );
}
