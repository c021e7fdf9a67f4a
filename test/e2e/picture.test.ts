import { launchCamera, pictureOf, sceneFor } from '../../scripts/browser/game-pictures.ts';
import { readPicture } from '../../src/library/picture.ts';

const browser = await launchCamera();
afterAll(() => browser.close());

test.each([0, 1, 2, 3, 4, 5, 6].map(sceneFor))('a screenshot of the game is read: $moment', async (scene) => {
  const { rows, doubts, answer } = await readPicture(await pictureOf(browser, scene));
  expect(rows).toEqual(scene.rows);
  expect(answer).toBe(scene.moment === 'lost' ? scene.answer : undefined);
  if (!['message', 'bouncing', 'lost'].includes(scene.moment)) expect(doubts).toEqual([]);
});
