import { expect, it } from 'vitest';
import { useRig } from './harness/use-rig.ts';

const rig = useRig();

it('gives the overlay the typeface of the extension’s own pages', async () => {
  const { page } = await rig().openGame({ answer: 'mound' });
  const loaded = () =>
    page.evaluate(() =>
      [...document.fonts].flatMap(({ family, status }) => (status === 'loaded' ? family : [])),
    );
  await expect.poll(async () => (await loaded()).join()).toContain('Sidle Franklin');
});
