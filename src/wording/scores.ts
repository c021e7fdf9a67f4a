import { outcomeOf, type Row } from '../wordle/position.ts';
import { whole } from './numbers.ts';

interface Scores {
  skill: number;
  luck: number;
  ownGame?: { supposed: boolean; rows: readonly Row[] };
}

/** Such as "Skill 86 · Luck 37 · Sidle took 3". Sidle's result is left out while it rests on a supposed answer. */
export function scoresLine({ skill, luck, ownGame }: Scores): string {
  const parts = [`Skill ${whole(skill)}`, `Luck ${whole(luck)}`];
  if (ownGame && !ownGame.supposed) {
    parts.push(outcomeOf(ownGame.rows) === 'won' ? `Sidle took ${ownGame.rows.length}` : 'Sidle lost');
  }
  return parts.join(' · ');
}
