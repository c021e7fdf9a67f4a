import type { CDPSession } from 'playwright-core';
import { inContentScript } from '../../scripts/browser/inside.ts';
import { WORDS_PATH } from '../../scripts/stand-in/site.ts';
import { outcomeOf } from '../../src/wordle/position.ts';
import { snapshotOf, stored } from './harness/inspect.ts';
import { useRig } from './harness/use-rig.ts';

const rig = useRig();

function next(session: CDPSession, event: Parameters<CDPSession['once']>[0]) {
  return new Promise((resolve) => session.once(event, resolve));
}

it('with sync off, requests nothing in a whole game but the page’s own script', async () => {
  const game = await rig().openGame({ answer: 'mound', date: '2024-05-04', start: false });
  await expect.poll(() => stored(rig(), 'gameList')).toBeDefined();
  const elsewhere: string[] = [];
  rig().context.on('request', (request) => elsewhere.push(request.url()));
  await game.start();
  while (outcomeOf(await game.rows()) === 'playing') await game.play(await game.reveal());
  await expect.poll(() => stored(rig(), 'games')).toHaveLength(1);

  expect(elsewhere.filter((url) => !url.startsWith(rig().origin))).toEqual([]);
  const afterThePagesOwn = rig()
    .site.requests.filter(({ own }) => !own)
    .slice(4);
  expect(afterThePagesOwn.map(({ path }) => path)).toEqual([WORDS_PATH]);
});

it('never reads the solution, even from the toast of a lost game', async () => {
  const game = await rig().openGame({ answer: 'wight', date: '2024-05-04' });
  await game.count();
  const evaluate = (code: string) => inContentScript(rig(), game.page, code);
  await evaluate(`self.read = new Set();
    for (const [type, name] of [[Node, 'textContent'], [Element, 'innerHTML'], [HTMLElement, 'innerText']]) {
      const { get } = Object.getOwnPropertyDescriptor(type.prototype, name);
      Object.defineProperty(type.prototype, name, { get() { read.add(get.call(this)); return get.call(this); } });
    }
    undefined`);
  await game.play('fight', 'light', 'might', 'night', 'right', 'sight');
  await game.page.getByText('WIGHT').waitFor();
  await expect.poll(() => stored(rig(), 'games')).toHaveLength(1);

  expect(await evaluate('[...read].sort().join("")')).toBe('fghilmnrst');
  const known = [
    await snapshotOf(rig(), game),
    await stored(rig(), 'games'),
    await stored(rig(), 'pastAnswers'),
  ];
  expect(JSON.stringify(known)).not.toContain('wight');
  expect(rig().site.datesRequested()).toEqual([]);
});

it('runs no timer and sends no message in ten idle minutes', async () => {
  const game = await rig().openGame({ answer: 'abide', rows: ['speed'] });
  await expect.poll(() => stored(rig(), 'gameList')).toBeDefined();
  await game.reveal();
  const listener = await rig().extensionPage();
  await listener.evaluate(`self.heard = [];
    for (const event of [chrome.runtime.onMessage, chrome.runtime.onConnect]) event.addListener((m) => void heard.push(m));`);
  // This one must be counted, or the count means nothing.
  await game.page.evaluate('void setTimeout(() => {}, 300_000)');

  const session = await rig().context.newCDPSession(game.page);
  const { frameTree } = await session.send('Page.getFrameTree');
  // The trace covers the whole browser, but only the tab's clock is moved on.
  const isTabsTimer = ({ name, args }) =>
    /^(TimerFire|FireIdleCallback)$/.test(name) && args.data.frame === frameTree.frame.id;
  const timeouts: unknown[] = [];
  session.on('Tracing.dataCollected', ({ value }) => timeouts.push(...value.filter(isTabsTimer)));
  const pass = async (budget: number) => {
    const expired = next(session, 'Emulation.virtualTimeBudgetExpired');
    await session.send('Emulation.setVirtualTimePolicy', { policy: 'advance', budget });
    await expired;
  };
  // A burst of typing may leave one last look at the page, a few seconds later.
  await pass(5000);
  await session.send('Tracing.start', { traceConfig: { includedCategories: ['devtools.timeline'] } });
  await pass(600_000);
  await Promise.all([next(session, 'Tracing.tracingComplete'), session.send('Tracing.end')]);

  expect(timeouts).toHaveLength(1);
  expect(await listener.evaluate('heard')).toEqual([]);
  await listener.close();
});

it('all but ignores an advertisement that changes at every frame, and still follows the game', async () => {
  const game = await rig().openGame({ answer: 'abide', ad: 'slot', livelyAd: true });
  await game.count();
  const evaluate = (code: string) => inContentScript(rig(), game.page, code);
  // A reading looks for the hard-mode switch once, and a layout measures the first row once.
  await evaluate(`self.work = { readings: 0, layouts: 0 };
    for (const [type, name, count] of [
      [Document, 'querySelector', (_, selector) => (work.readings += selector.includes('Hard Mode'))],
      [Element, 'getBoundingClientRect', (element) => (work.layouts += element.ariaLabel === 'Row 1')],
    ]) {
      const own = type.prototype[name];
      type.prototype[name] = function (...args) { count(this, ...args); return own.apply(this, args); };
    }
    undefined`);
  const work = async () => Object.values(await evaluate('work'));
  await game.page.evaluate(async () => {
    for (let frame = 0; frame < 120; frame++) await new Promise(requestAnimationFrame);
  });
  const idle = await work();
  expect(Math.max(...idle)).toBeLessThan(12);
  await game.play('speed');
  expect(await game.count()).toBeGreaterThan(1);
  expect((await work()).map((count, i) => count > idle[i] + 4)).toEqual([true, true]);
});
