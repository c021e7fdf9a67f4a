import type { CDPSession } from 'playwright-core';
import { inside } from '../../scripts/browser/inside.ts';
import { CURATED_WORDS } from '../../src/solver/words/lists.ts';
import type { FinishedGame } from '../../src/storage/games.ts';
import { addDays } from '../../src/wordle/dates.ts';
import { useRig } from './harness/use-rig.ts';

const rig = useRig();

/** The bytes of a tab's live objects, less compiled code and the browser's own records, which grow with no leak. */
async function liveBytes(session: CDPSession): Promise<number> {
  let text = '';
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => {
    text += chunk;
  });
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.removeAllListeners('HeapProfiler.addHeapSnapshotChunk');
  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (!['code', 'native'].includes(types[0][nodes[at]])) bytes += nodes[at + fields.indexOf('self_size')];
  return bytes;
}

it('keeps its memory flat over 200 games in one tab', async () => {
  // It is the tab that is measured, so a short word list spares the worker 200 long searches.
  const words = CURATED_WORDS.slice(0, 40);
  await inside(rig(), 'setImportedList', { name: 'few.txt', words: [...words, 'tares'] });
  const game = await rig().openGame({ speed: 1000, viewport: { width: 400, height: 400 } });
  const session = await rig().context.newCDPSession(game.page);
  // The tab holds one copy of the kept games, which grows as they are graded. With none, all else should be flat.
  const measure = async (played: number) => {
    const kept = () => inside(rig(), 'gamesStore') as Promise<FinishedGame[]>;
    await expect.poll(kept).toHaveLength(played);
    const ids = (await kept()).map(({ id }) => id);
    await inside(rig(), 'deleteGames', ids);
    // A read of the stores that is under way only adds to a reading, so the least of several is what is kept.
    let bytes = Infinity;
    for (let pass = 0; pass < 5; pass++) bytes = Math.min(bytes, await liveBytes(session));
    return { bytes, ...(await session.send('Memory.getDOMCounters')) };
  };
  // In the page, since the test driver's own handles would count as a leak.
  const playGames = async (from: number, to: number) => {
    const dates = Array.from({ length: to - from }, (_, i) => addDays('2023-01-01', from + i));
    const puzzles = dates.map((date, i) => [date, words[i % words.length]] as const);
    rig().site.answers = new Map(puzzles);
    await game.page.evaluate(async (games) => {
      const find = (selector: string) =>
        document.querySelector<HTMLElement>(selector) ??
        document.querySelector('sidle-overlay')?.shadowRoot.querySelector<HTMLElement>(selector);
      const appear = async (selector: string) => {
        while (!find(selector)) await new Promise((resolve) => setTimeout(resolve, 2));
        return find(selector);
      };
      for (const [date, answer] of games) {
        await (self as unknown as { goTo(path: string): Promise<void> }).goTo(`/games/wordle/${date}`);
        find('[data-testid=Play]').click();
        for (const [row, word] of ['tares', answer].entries()) {
          await appear('main:not(:has([data-animation^=flip]))');
          for (const key of `${word}↵`) find(`[data-key="${key}"]`).click();
          await appear(`[data-rows="${row + 1}"]`);
        }
        await appear('dialog');
      }
    }, puzzles);
  };

  await playGames(0, 50);
  const early = await measure(50);
  await playGames(50, 200);
  const late = await measure(150);
  // One board kept from each game would add 30,000 nodes.
  expect(late.nodes).toBeLessThan(early.nodes + 150);
  expect(late.jsEventListeners).toBeLessThan(early.jsEventListeners + 50);
  expect(late.bytes / early.bytes).toBeLessThan(1.05);
});
