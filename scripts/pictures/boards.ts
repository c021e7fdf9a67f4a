import type { Page } from 'playwright-core';
import { button, enter, practise } from '../browser/panel.ts';
import type { GameOptions, Rig } from '../browser/rig.ts';

const SHARED = 'Wordle 1,364 5/6\n\n⬛⬛⬛⬛⬛\n⬛🟩🟩🟩🟩\n⬛🟩🟩🟩🟩\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩';

/** A shared game goes onto the manual board, and one of its rows onto the practice board. */
export async function pastingAndPractice(
  rig: Rig,
  look: GameOptions,
  visit: (name: string, view: Page) => Promise<void>,
): Promise<void> {
  const panel = await rig.openPanel(await rig.openGame({ ...look, answer: 'shine' }));
  await button(panel, 'Manual').click();
  await panel.getByTestId('count').waitFor();
  await visit('manual-empty', panel);
  await enter(panel, 'Or type your words', SHARED);
  await panel.getByTestId('needs-words').waitFor();
  await enter(panel, 'Word for row 1', 'satre');
  await panel.getByTestId('unknown-word').waitFor();
  await visit('manual-grid', panel);
  await button(panel, 'Change the word in row 1').click();
  await visit('manual-editing', panel);
  await enter(panel, 'Change the word in row 1', 'stare');
  await enter(panel, 'Word for row 2', 'bound found hound mound');
  await panel.getByTestId('review').waitFor();
  await visit('manual-pasted', panel);
  await button(panel, 'Open all').click();
  await button(panel.getByTestId('review-row').nth(2), 'Try row 3 again').click();
  await practise(panel, 'whelp');
  await panel.getByTestId('comparison').waitFor();
  await panel.getByTestId('count').waitFor();
  await visit('practice', panel);
  await button(panel, 'End practice').click();
  await panel.getByTestId('practice-choices').waitFor();
  await visit('practice-choices', panel);
}
