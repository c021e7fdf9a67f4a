import { expect, onTestFinished, test } from 'vitest';
import { puzzleIdOn, totalsOf } from '../../scripts/stand-in/account.ts';
import { serveOnLoopback } from '../../scripts/stand-in/loopback.ts';
import { FAULTS, json, StandIn } from '../../scripts/stand-in/site.ts';

async function served() {
  const site = new StandIn();
  site.today = '2024-03-10';
  const { origin, close } = await serveOnLoopback(site);
  onTestFinished(close);
  return { site, get: (path) => fetch(`${origin}/svc/games/${path}`) };
}

test('the archive gives at most 31 days, today among them, and the log has every date named', async () => {
  const { site, get } = await served();
  expect(await (await get('v1/archive/wordle/2024-01-01/2024-02-15')).json()).toHaveLength(31);
  const latest = await (await get('v1/archive/wordle/2024-03-10/2024-03-11')).json();
  expect(latest).toMatchObject([{ print_date: '2024-03-10', solution: site.answerOn('2024-03-10') }]);
  expect(site.datesRequested().at(-1)).toBe('2024-03-11');
  site.onArchive = () => FAULTS.busy;
  expect((await get('v1/archive/wordle/2024-01-01/2024-01-02')).status).toBe(429);
});

test('saved games need an account, whose totals leave archive games out', async () => {
  const { site, get } = await served();
  const path = `state/wordleV2/latests?puzzle_ids=${puzzleIdOn('2024-03-09')}`;
  expect((await get(path)).status).toBe(401);
  site.answer = 'crane';
  const games = new Map([
    ['2024-03-08', { words: ['crane'], archive: true }],
    ['2024-03-09', { words: ['slate', 'crane'] }],
  ]);
  site.account = { userId: 7, games };
  expect((await (await get(path)).json()).states).toMatchObject([{ game_data: { status: 'WIN' } }]);
  expect(totalsOf(site.account, () => 'crane', site.today)).toEqual({
    played: 1,
    won: 1,
    current: 1,
    best: 1,
  });
  site.onStates = () => json([]);
  expect(await (await get(path)).json()).toEqual([]);
});
