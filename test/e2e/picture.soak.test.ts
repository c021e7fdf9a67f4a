import { isDeepStrictEqual } from 'node:util';
import { launchCamera, pictureOf, sceneFor } from '../../scripts/browser/game-pictures.ts';
import { readPicture } from '../../src/library/picture.ts';

const SCENES = 112;

test('screenshots in every theme, size, font and crop are read, and none is misread in silence', async () => {
  const browser = await launchCamera();
  onTestFinished(() => browser.close());
  const results = [];
  for (let seed = 0; seed < SCENES; seed++) {
    const scene = sceneFor(seed);
    const { rows, doubts, answer } = await readPicture(await pictureOf(browser, scene));
    const isCovered = ['message', 'dimmed', 'bouncing', 'lost'].includes(scene.moment);
    const isRight = isDeepStrictEqual(rows, scene.rows);
    results.push({ seed, scene, answer, isCovered, isRight, isSure: doubts.length === 0 });
  }
  const seeds = (test) => results.filter(test).map(({ seed }) => seed);
  expect(seeds(({ isRight, isSure }) => isSure && !isRight)).toEqual([]);
  expect(seeds(({ answer, scene }) => answer && answer !== scene.answer)).toEqual([]);
  expect(seeds(({ isCovered, isRight, isSure }) => !isCovered && !(isRight && isSure))).toEqual([]);
  const covered = seeds(({ isCovered }) => isCovered);
  expect(seeds(({ isCovered, isRight }) => isCovered && isRight).length / covered.length).toBeGreaterThan(
    0.85,
  );
});
