import type { GameTab } from '../../../scripts/browser/game-tab.ts';
import type { Rig } from '../../../scripts/browser/rig.ts';
import { outcomeOf } from '../../../src/wordle/position.ts';
import { command, snapshotOf } from './inspect.ts';

export async function startAutoPlay(rig: Rig, game: GameTab) {
  await game.count();
  await command(rig, game, { type: 'start-auto-play' });
}

/** Waits until auto-play has stopped. */
export async function autoPlayResult(rig: Rig, game: GameTab) {
  await game.overlay.getByTestId('stop').waitFor({ state: 'detached' });
  const rows = await game.rows();
  const note = (await snapshotOf(rig, game))?.autoPlay.note;
  return { outcome: outcomeOf(rows), words: rows.map(({ word }) => word), note };
}
