import { todaysAnswerIn, watchBackup } from '../../src/games/backup.ts';
import { backupToJson } from '../../src/games/export.ts';
import { deleteGames, keepPageGame } from '../../src/games/history.ts';
import { addPastAnswers, importAnswers } from '../../src/games/past-answers.ts';
import { totalsStore } from '../../src/storage/games.ts';
import { undatedAnswersStore } from '../../src/storage/past-answers.ts';
import { changeSettings, settingsStore } from '../../src/storage/settings.ts';
import { addDays, localDate } from '../../src/wordle/dates.ts';
import { pageGame, picture, player } from './player.ts';

const TODAY = localDate();

const backupOf = ({ db }) => new Promise((resolve) => watchBackup(db, resolve, AbortSignal.timeout(5000)));
const fileOf = async (who) => backupToJson(await backupOf(who));

async function veteran() {
  const old = player();
  await keepPageGame(old.db, pageGame('2024-03-12', 'crane maven'));
  await old.batch(
    picture('split maven', { taken: '2024-03-12' }),
    picture('crane otter', { saved: '2024-03-20' }),
  );
  await importAnswers(old.db, [{ date: '2024-03-11', answer: 'otter' }], ['plumb'], '2024-04-01');
  await changeSettings(old.db, { pool: 'curated', opener: 'slate', sync: 'on' });
  const totals = {
    played: 412,
    won: 400,
    current: 131,
    best: 131,
    on: '2024-03-12',
    at: '2024-03-12T09:00:00.000Z',
  };
  await old.db.update(totalsStore, () => totals);
  return old;
}

test('a backup carries everything to a new device in one write, and a second restore writes nothing', async () => {
  const [old, fresh] = [await veteran(), player()];
  const file = await fileOf(old);
  const set = vi.spyOn(fresh.db.local, 'set');
  expect(await fresh.import(file)).toMatchObject({ added: { length: 3 }, answers: 2, settings: 2 });
  expect(await backupOf(fresh)).toEqual(await backupOf(old));
  expect((await fresh.asked()).length).toBe(1);
  expect(await fresh.import(file)).toMatchObject({ added: [], answers: 0, settings: 0 });
  expect(set).toHaveBeenCalledOnce();
});

test('it merges: what the device has stays, and its answers date the games that were there', async () => {
  const phone = player();
  await phone.batch(picture('stare otter'), picture('stare tiger'));
  await importAnswers(phone.db, [{ date: '2024-03-01', answer: 'shine' }], ['joist'], '2024-05-01');
  await changeSettings(phone.db, { hardMode: 'on', opener: 'adieu', secondOpener: 'story' });
  const old = player();
  await changeSettings(old.db, { opener: 'slate' });
  const answers = {
    '2024-03-01': 'abbey',
    [addDays(TODAY, -2)]: 'otter',
    [addDays(TODAY, -1)]: 'tiger',
    '2999-01-01': 'mound',
  };
  await importAnswers(
    old.db,
    Object.entries(answers).map(([date, answer]) => ({ date, answer })),
    ['plumb'],
    TODAY,
  );

  await phone.import(await fileOf(old));
  const days = [addDays(TODAY, -2), addDays(TODAY, -1)];
  expect(await phone.answers()).toEqual(['2024-03-01 shine', `${days[0]} otter`, `${days[1]} tiger`]);
  expect(await phone.counted()).toEqual([`${days[0]} stare otter`, `${days[1]} stare tiger`]);
  expect(await phone.db.get(undatedAnswersStore)).toEqual({ joist: '2024-05-01', plumb: TODAY });
  expect(await phone.db.get(settingsStore)).toMatchObject({
    hardMode: 'on',
    opener: 'slate',
    secondOpener: null,
  });
});

test('no file switches a request on', async () => {
  const { db, import: restore } = player();
  const before = await changeSettings(db, { sync: 'off', appCalendar: 'off' });
  await restore(
    JSON.stringify({
      ...JSON.parse(await fileOf(player())),
      settings: { sync: 'on', syncGames: 'on', appCalendar: 'on' },
    }),
  );
  expect(await db.get(settingsStore)).toEqual(before);
  expect(await fileOf(await veteran())).not.toMatch(/sync|appCalendar/);
});

test('a deleted game stays deleted on the new device', async () => {
  const [old, fresh, game] = [player(), player(), pageGame('2024-03-12', 'crane maven')];
  await keepPageGame(old.db, game);
  await deleteGames(old.db, [(await old.games())[0].id]);
  await fresh.import(await fileOf(old));
  await keepPageGame(fresh.db, game);
  expect(await fresh.games()).toEqual([]);
});

test('a games export holds games alone, and changes nothing else', async () => {
  const [exported, fresh] = [await (await veteran()).exported(), player()];
  expect(Object.keys(JSON.parse(exported))).toEqual(['format', 'version', 'games', 'uncounted']);
  expect(await fresh.import(exported)).toMatchObject({ found: 3, answers: 0, settings: 0 });
});

test.each([
  [{ pastAnswers: { '2024-03-11': 'toolong' } }, 'pastAnswers.2024-03-11'],
  [{ undatedAnswers: 7 }, 'undatedAnswers'],
  [{ settings: { pool: 'mine' } }, 'settings.pool'],
])('a backup with %j is refused whole', async (damage, field) => {
  const fresh = player();
  const file = JSON.stringify({ ...JSON.parse(await fileOf(await veteran())), ...damage });
  await expect(fresh.import(file)).rejects.toThrow(`is damaged: Sidle cannot read its ${field}. Nothing`);
  expect(fresh.db.local.data).toEqual({});
});

test.each([
  [undefined, ({ db }) => keepPageGame(db, pageGame(addDays(TODAY, -1), 'crane maven'))],
  [undefined, ({ db }) => importAnswers(db, [], ['plumb'], TODAY)],
  ['surely', ({ db }) => keepPageGame(db, pageGame(TODAY, 'crane maven'))],
  ['surely', ({ db }) => addPastAnswers(db, [{ date: TODAY, answer: 'maven' }])],
  ['maybe', ({ batch }) => batch(picture('crane maven'), picture('crane otter'))],
  ['maybe', ({ db }) => keepPageGame(db, pageGame(TODAY, 'bound found hound pound round sound', 'mound'))],
  ['maybe', ({ db }) => importAnswers(db, [], ['plumb'], addDays(TODAY, 1))],
])('today’s answer is in the backup: %s (%#)', async (expected, act) => {
  const one = player();
  await act(one);
  expect(todaysAnswerIn(await backupOf(one))).toBe(expected);
});
