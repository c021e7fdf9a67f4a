import { positionKey } from '../../src/wordle/position.ts';
import { command } from './harness/inspect.ts';
import { useRig } from './harness/use-rig.ts';

const rig = useRig();
const date = '2024-05-04';
const EMPTY_BOARD = positionKey({ rows: [], date });

it('types the overlay’s word over a half-typed row, and submits it only when asked', async () => {
  const game = await rig().openGame({ answer: 'abide', rows: ['crony'] });
  await game.page.keyboard.type('qzx');
  const word = await game.reveal();
  await game.overlay.getByRole('button', { name: 'Type it' }).click();
  const submit = game.overlay.getByRole('button', { name: `Submit ${word}` });
  await submit.waitFor();
  expect([await game.typed(), (await game.rows()).length]).toEqual([word, 1]);
  await submit.click();
  await game.waitForRows(2);
  expect((await game.rows())[1].word).toBe(word);
});

it('waits for the tiles to stop turning', async () => {
  const game = await rig().openGame({ answer: 'abide', date, speed: 0.5 });
  await game.page.keyboard.type('speed');
  await game.page.keyboard.press('Enter');
  await game.page.locator('[aria-label="5th letter, D, present in another position"]').waitFor();
  const at = positionKey({ rows: await game.rows(), date });
  await command(rig(), game, { type: 'type-word', word: 'diary', at });
  expect(await game.typed()).toBe('diary');
});

it('types without the on-screen keyboard', async () => {
  const game = await rig().openGame({ date });
  await game.count();
  await game.page.getByRole('group', { name: 'Keyboard' }).evaluate((keyboard) => keyboard.remove());
  await command(rig(), game, { type: 'type-word', word: 'mamma', at: EMPTY_BOARD });
  expect(await game.typed()).toBe('mamma');
});

it('refuses to act behind a dialog, on another word or on another position', async () => {
  const game = await rig().openGame({ answer: 'abide', date });
  await game.count();
  const attempt = (type: 'type-word' | 'submit-word') =>
    command(rig(), game, { type, word: 'crane', at: EMPTY_BOARD });
  await game.page.getByRole('button', { name: 'Help' }).click();
  await expect(attempt('type-word')).rejects.toThrow('dialog');
  await game.closeDialog();
  await game.page.keyboard.type('speed');
  await expect(attempt('submit-word')).rejects.toThrow('CRANE');
  await game.page.keyboard.press('Enter');
  await game.waitForRows(1);
  await expect(attempt('type-word')).rejects.toThrow('changed');
  expect(await game.typed()).toBe('');
});
