import type { GameTab } from '../../scripts/browser/game-tab.ts';
import { GAME_WORDS } from '../../scripts/stand-in/words.ts';
import { ACCEPTED_WORDS } from '../../src/solver/words/lists.ts';
import { brokenRule, hardModeRulesOf } from '../../src/wordle/hard-mode.ts';
import { setSettings, snapshotOf, stored } from './harness/inspect.ts';
import { useRig } from './harness/use-rig.ts';

const rig = useRig();

async function expectHard(game: GameTab, hard: boolean) {
  await expect.poll(() => snapshotOf(rig(), game)).toMatchObject({ game: { position: { hard } } });
}

async function submit(game: GameTab, word: string) {
  await game.page.keyboard.type(word);
  await game.page.keyboard.press('Enter');
}

describe('hard mode', () => {
  it.each([
    ['2024', 'ANON', true],
    ['2026', '5550001', true],
    ['2026', 'ANON', false],
  ] as const)(
    'in the storage of %s under %s, being %s, decides on a probe',
    async (storage, account, hard) => {
      const game = await rig().openGame({ answer: 'wight', storage, account, hard, rows: ['light'] });
      await expectHard(game, hard);
      const isLegal = brokenRule(await game.reveal(), hardModeRulesOf(await game.rows())) === undefined;
      expect(isLegal).toBe(hard);
    },
  );

  it('follows the game’s switch, and the options over that', async () => {
    const game = await rig().openGame();
    await game.page.getByRole('button', { name: 'Settings' }).click();
    await game.page.getByRole('switch', { name: 'Hard Mode' }).click();
    await game.closeDialog();
    await expectHard(game, true);
    await setSettings(rig(), { hardMode: 'off' });
    await expectHard(game, false);
  });

  it('is learnt from a refusal when nothing is stored, and does not blame the word', async () => {
    const game = await rig().openGame({ answer: 'abbey', hard: true, rows: ['crane'] });
    await game.page.evaluate(() => localStorage.clear());
    await game.page.keyboard.type('moist');
    await expectHard(game, false);
    await game.page.keyboard.press('Enter');
    await expectHard(game, true);
    expect(await stored(rig(), 'refused')).toBeUndefined();
  });
});

describe('the game’s word list', () => {
  it('is read from its script, and stored sorted', async () => {
    rig().site.words = [...GAME_WORDS, 'zzxyq', 'aaxyq'];
    const game = await rig().openGame();
    await expect.poll(() => game.count()).toBe(ACCEPTED_WORDS.length + 2);
    expect(await stored(rig(), 'gameList')).toBe(rig().site.words.toSorted().join(' '));
  });

  it('gives way to the bundled list when it lacks too many of our words', async () => {
    rig().site.words = GAME_WORDS.slice(-9000);
    const game = await rig().openGame({ answer: 'abide', refuse: ['crane'] });
    // A refusal is reported after the list, so once it is stored the list has been judged.
    await game.count();
    await submit(game, 'crane');
    await expect.poll(() => game.count()).toBe(ACCEPTED_WORDS.length - 1);
    expect(await stored(rig(), 'gameList')).toBeUndefined();
  });

  it('loses a word that the game refuses, in later games too', async () => {
    const first = await rig().openGame({ answer: 'abide', rows: ['speed'] });
    const word = await first.reveal();
    const second = await rig().openGame({ refuse: [word], rows: ['speed'] });
    await submit(second, word);
    await expect.poll(() => stored(rig(), 'refused')).toEqual([word]);
    const third = await rig().openGame({ date: '2024-05-05', rows: ['speed'] });
    expect(await third.reveal()).not.toBe(word);
  });
});
