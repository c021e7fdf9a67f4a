// Friends' puzzles on the stand-in, in Chromium. `firefox/lengths.test.ts` plays them in Firefox.
import { CREATE_PATH, GAME_PATH, WORDS_PATH } from '../../scripts/stand-in/site.ts';
import { outcomeOf } from '../../src/wordle/position.ts';
import { autoPlayResult, startAutoPlay } from './harness/auto-play.ts';
import { setSettings, snapshotOf, stored } from './harness/inspect.ts';
import { useRig } from './harness/use-rig.ts';

const rig = useRig();

const ANSWERS = ['lamp', 'mound', 'garden', 'kitchen'];

it.each(ANSWERS)(
  'wins %s by the overlay’s hints, and the panel reviews it and keeps it apart',
  async (answer) => {
    const game = await rig().openGame({ code: 'abc', answer });
    while (outcomeOf(await game.rows()) === 'playing') {
      expect(await game.count()).toBeGreaterThan(0);
      expect(await game.overlay.getByTestId('best-guess').count()).toBe(0);
      await game.play(await game.reveal());
    }
    const rows = await game.rows();
    expect(rows.at(-1).word).toBe(answer);
    await expect
      .poll(() => stored(rig(), 'games'))
      .toMatchObject([{ custom: answer.length, rows, help: 'words' }]);
    expect((await stored(rig(), 'games'))[0]).not.toHaveProperty('date');

    const panel = await rig().openPanel(game);
    expect(await panel.getByTestId('review').textContent()).toMatch(/skill/i);
    await panel.getByRole('navigation').getByText('History').click();
    await panel.getByTestId('friends-games').getByText(`${answer.length} letters`).waitFor();
    expect(await panel.getByTestId('games').count()).toBe(0);
    await panel.close();
  },
);

it('hints asked for in a puzzle that was left do not show in the next', async () => {
  const left = await rig().openGame({ code: 'left', answer: 'lamp' });
  await left.reveal();
  await expect.poll(() => stored(rig(), 'hints')).toHaveLength(1);
  const next = await rig().openGame({ code: 'next', answer: 'fish' });
  await next.count(0);
  await next.overlay.getByTestId('next-hint').click();
  await expect.poll(() => stored(rig(), 'hints')).toHaveLength(2);
  expect(await next.overlay.getByTestId('best-guess').count()).toBe(0);
});

it.each(ANSWERS)('auto-play wins %s, past a word that the puzzle refuses', async (answer) => {
  const first = await rig().openGame({ code: 'one', answer });
  await first.count();
  const opener = await first.reveal();
  await first.page.close();
  const game = await rig().openGame({ code: 'two', answer, refuse: [opener] });
  await game.page.keyboard.type('zzzzzzz');
  await startAutoPlay(rig(), game);
  await game.waitForRows(1);
  const { outcome, words } = await autoPlayResult(rig(), game);
  expect([outcome, words.includes(opener)]).toEqual(['won', false]);
  expect([await stored(rig(), 'refusedByFriends'), await stored(rig(), 'refused')]).toEqual([
    [opener],
    undefined,
  ]);
});

it('types a word when asked, submits nothing, and obeys hard mode', async () => {
  const game = await rig().openGame({ code: 'seven', hard: true, rows: ['chicken'] });
  await game.page.keyboard.type('pitfall\n');
  await expect.poll(async () => (await snapshotOf(rig(), game)).game.position?.hard).toBe(true);
  await game.count();
  const word = await game.reveal();
  await game.overlay.getByText('Type it').click();
  await expect.poll(() => game.typed()).toBe(word);
  expect(await game.rows()).toHaveLength(1);
  await game.page.keyboard.press('Enter');
  await game.waitForRows(2);
});

it('says so when it knows no word that fits, and still reviews the win', async () => {
  const game = await rig().openGame({ code: 'abc', answer: 'zorbix', rows: ['zorbit'] });
  await game.overlay.getByText('No word that Sidle knows fits').waitFor();
  await game.play('zorbix');
  await game.overlay.getByTestId('scores').waitFor();
});

it('makes no request from a friend’s page, though sync is on, and takes no word list from it', async () => {
  await setSettings(rig(), { sync: 'on', syncGames: 'on' });
  const game = await rig().openGame({ code: 'five', rows: ['crane', 'mound'] });
  await expect.poll(() => stored(rig(), 'games')).toMatchObject([{ custom: 5 }]);
  await game.overlay.getByTestId('scores').waitFor();
  expect(rig().site.calls()).toEqual([]);
  expect(rig().site.requests.filter(({ path }) => path === WORDS_PATH)).toHaveLength(1);
  expect(await stored(rig(), 'gameList')).toBeUndefined();
});

it('never takes one puzzle’s board for the next one’s, when the address changes first', async () => {
  const puzzles = async () => (await stored(rig(), 'games'))?.map(({ custom, date }) => custom ?? date);
  const game = await rig().openGame({ answer: 'abide', date: '2024-05-04', rows: ['abide'] });
  const position = async () => (await snapshotOf(rig(), game)).game.position;
  await expect.poll(puzzles).toEqual(['2024-05-04']);
  await game.page.evaluate((path) => history.pushState(null, '', path), `${CREATE_PATH}/five`);
  await expect.poll(position).toEqual({ rows: await game.rows(), hard: false });
  await game.goTo(`${CREATE_PATH}/five`);
  await game.start();
  await game.play('mound');
  await expect.poll(puzzles).toEqual(['2024-05-04', 5]);
  await game.page.evaluate((path) => history.pushState(null, '', path), GAME_PATH);
  await game.goTo(GAME_PATH);
  await game.start();
  await expect.poll(async () => (await position())?.date).toBeDefined();
  expect(await puzzles()).toEqual(['2024-05-04', 5]);
});

it.each([CREATE_PATH, `${CREATE_PATH}/`, '/games/bonus/wordle-in-one/2024-05-04'])(
  'on %s the panel asks for no reload, and offers the board',
  async (path) => {
    const game = await rig().openGame({ path, start: false });
    const panel = await rig().openPanel(game);
    expect(await panel.getByTestId('no-game').textContent()).not.toMatch(/reload/i);
    expect(await game.overlay.count()).toBe(0);
    await panel.getByRole('button', { name: 'Enter a board by hand' }).click();
    await panel.getByTestId('row-input').waitFor();
    await panel.close();
  },
);
