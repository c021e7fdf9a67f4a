// Two games side by side: the player's and Sidle's, or a friend's.
import type { ComponentChildren, VNode } from 'preact';
import { LOST } from '../../wording/ending.ts';
import { whole } from '../../wording/numbers.ts';
import { MAX_ROWS } from '../../wordle/position.ts';
import { Bar } from '../parts/figures.tsx';

interface SideProps {
  name: string;
  /** A loss counts 7. Absent while the result is not known. */
  guesses?: number;
  children: ComponentChildren;
}

/** One of two boards that stand side by side, under its player's name and result. */
export function Side({ name, guesses, children }: SideProps): VNode {
  return (
    <section class="stack side" aria-label={name}>
      <h3>
        {name} {guesses !== undefined && <b>{guesses > MAX_ROWS ? LOST : guesses}</b>}
      </h3>
      {children}
    </section>
  );
}

/** Skill and luck, each from 0 to 100. `scores` is absent while they are worked out. */
export function ScoreBars({ scores }: { scores?: { skill: number; luck: number } }): VNode {
  return (
    <dl class="score-bars">
      {Object.entries({ Skill: scores?.skill, Luck: scores?.luck }).map(([name, score]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            {score === undefined ? '…' : whole(score)}
            <Bar share={(score ?? 0) / 100} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
