import { review } from 'sidle';
import { keptGames } from '../../scripts/bench/kept-games.ts';
import { sampleExport } from '../../scripts/sample-games.ts';
import { gamesToJson } from '../../src/games/export.ts';
import { useSidle } from './sidle.ts';

const sidle = useSidle();
const CLASSIC = '--curated -s entropy';

function alone(game, options = { pool: 'curated', strategy: 'entropy' }) {
  const { skill, luck } = review(game, options);
  return { date: game.date ?? null, skill, luck };
}

test('gives each game its own review’s scores in the file’s order, on any number of threads', async () => {
  const games = [...keptGames(9), ...keptGames(9, { hard: true })];
  sidle.write('games.json', sampleExport(games));
  const expected = { games: games.map((game) => alone(game)) };
  for (const jobs of [1, 2])
    expect(await sidle.json(`review --games games.json --jobs ${jobs} ${CLASSIC}`)).toEqual(expected);
});

test('by default the yardstick is History’s; a game may lack a date, and someone else’s is left out', async () => {
  const [first, second, third] = keptGames(3, { openers: ['crane'] });
  const undated = { ...third, date: undefined, isDateKnown: false };
  const input = gamesToJson([undated, { ...second, whose: 'theirs' }, first]);
  const { games } = JSON.parse(await sidle.text('review --games - --json', { input }));
  expect(games).toEqual([alone(undated, {}), alone(first, {})]);
});

test('--weigh-past knows only the answers before each game', async () => {
  const rows = [
    { word: 'crane', colours: 'xgggg' },
    { word: 'brane', colours: 'ggggg' },
  ];
  const games = ['2024-01-01', '2024-01-03'].map((date) => ({ date, hard: false, rows }));
  sidle.write('games.json', sampleExport(games));
  sidle.write('past.csv', '2024-01-02,crane\n');
  const options = {
    strategy: 'frequency',
    history: [{ date: '2024-01-02', answer: 'crane' }],
    weighPast: true,
  };
  const scores = (await sidle.json('review --games games.json -s frequency --history past.csv --weigh-past'))
    .games;
  expect(scores).toEqual(games.map((game) => alone(game, options)));
  expect(scores[0].luck).not.toBe(scores[1].luck);
});

test('an impossible game is named, and costs the others nothing', async () => {
  const [game] = keptGames(1);
  const rows = [
    { word: 'crane', colours: 'gxxxx' },
    { word: 'mound', colours: 'ggggg' },
  ];
  sidle.write('games.json', sampleExport([{ date: '2024-01-01', hard: false, rows }, game]));
  const { code, stdout, stderr } = await sidle.run(`review --games games.json ${CLASSIC}`);
  expect(code).toBe(0);
  expect(stderr).toMatch(/^sidle: Game 1 has no scores: No word fits/);
  const [skill, luck] = [alone(game).skill, alone(game).luck].map(Math.round);
  expect(stdout).toMatch(new RegExp(`2024-01-01 +- +-\n +${game.date} +${skill} +${luck}\n`));
  expect(stdout).toContain(`1 game · Skill ${skill} · Luck ${luck}`);
});

test('an empty export is a result; a damaged one, or a flag for one game, is refused', async () => {
  sidle.write('none.json', sampleExport([]));
  expect(await sidle.json('review --games none.json')).toEqual({ games: [] });
  sidle.write('cut.json', sampleExport(keptGames(2)).slice(0, 200));
  expect(await sidle.refusal('review --games cut.json')).toContain('cut.json is damaged or cut short');
  expect(await sidle.refusal('review --games none.json crane')).toContain('either');
  expect(await sidle.refusal('review --games none.json --hard')).toContain('--hard');
});
