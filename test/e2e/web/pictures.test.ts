import { expect, test } from 'vitest';
import { button, chooseFromMenu } from '../../../scripts/browser/panel.ts';
import { bar, drawn, message } from '../../picture/draw.ts';
import { boardOf, everythingStored, reloadOnceSaved, savesEnded, useWeb } from './use-web.ts';

const web = useWeb();

const WON = 'stare=xxxxx cloud=xxyyg bound=xgggg found=xgggg hound=xgggg mound=ggggg';
const firstRows = (count) => WON.split(' ').slice(0, count).join(' ');

async function picture(name, rows, over = '') {
  return { name, mimeType: 'image/png', buffer: await drawn(rows, over).toBuffer() };
}

async function choose(page, opener, ...files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, opener).tap()]);
  await chooser.setFiles(files);
}

test('a screenshot gives the count in two taps and a nudge in three, and a later one a kept review in two', async () => {
  const page = await web().open();
  await choose(page, 'Read a screenshot', await picture('Screenshot_20250314.png', firstRows(1)));
  await page.locator('[data-testid=count][data-rows="1"]').waitFor();
  await page.getByTestId('next-hint').tap();
  await page.getByTestId('fact').or(page.getByTestId('crossword')).waitFor();

  await choose(page, 'Read a screenshot', await picture('Screenshot_20250314-2.png', WON));
  await page.getByTestId('review').waitFor();
  const { y, height } = await page.getByTestId('scorecard').boundingBox();
  expect(y).toBeGreaterThanOrEqual(0);
  expect(y + height).toBeLessThan((await page.locator('header').boundingBox()).y);
  expect(await page.getByTestId('scorecard').textContent()).toMatch(
    /Solved in 6.*You 6.*Sidle \d.*Skill\d+Luck\d+/,
  );
  await page.getByTestId('keep-game').getByText('14 Mar 2025').waitFor();
  await page.getByText('Kept in History.').waitFor();
  const stored = await everythingStored(page);
  expect(stored.games.data).toMatchObject([{ date: '2025-03-14' }]);
  expect(JSON.stringify(stored).length).toBeLessThan(5000);
});

test('a pasted or dropped picture is read, a doubt is settled in one tap, and a bad file changes nothing', async () => {
  const page = await web().open();
  const hand = async (type, { name, buffer }) =>
    page.evaluate(
      ([kind, file, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], file, { type: 'image/png' }));
        const event =
          kind === 'paste'
            ? new ClipboardEvent(kind, { clipboardData: data })
            : new DragEvent(kind, { dataTransfer: data });
        dispatchEvent(event);
      },
      [type, name, [...buffer]],
    );
  await hand('paste', await picture('image.png', 'stare=xxxxx mound=ggggg', message('Magnificent')));
  await page.getByTestId('doubt').waitFor();
  expect((await everythingStored(page)).games).toBeUndefined();
  await reloadOnceSaved(page);
  await button(page, 'It is STARE').tap();
  await page.getByText('Kept in History.').waitFor();

  await hand('drop', await picture('empty.png', ''));
  await page.getByText(/found no board/).waitFor();
  const whole = await picture('cut.png', WON);
  await hand('drop', { ...whole, buffer: whole.buffer.subarray(0, 3000) });
  await page.getByText('Cannot read cut.png: the picture is damaged or cut short').waitFor();
  expect(await boardOf(page)).toEqual(['stare', 'mound']);
});

test('"This is not my board" puts back the board that a doubted picture replaced', async () => {
  const page = await web().open();
  await choose(page, 'Read a screenshot', await picture('mine.png', firstRows(2)));
  await expect.poll(() => boardOf(page)).toEqual(['stare', 'cloud']);
  await page
    .getByTestId('picture-input')
    .setInputFiles(await picture('other.png', 'crane=xxxgg shine=ggggg', bar(0, 1, '#eee')));
  await expect.poll(() => boardOf(page)).toEqual(['shine']);
  await button(page, 'This is not my board').tap();
  await expect.poll(() => boardOf(page)).toEqual(['stare', 'cloud']);
  await savesEnded(page);
  expect((await everythingStored(page)).games).toBeUndefined();
});

test("a WebP that is larger than a phone's canvas is read, from a file that gives its bytes once", async () => {
  const page = await web().open();
  const large = await drawn(firstRows(2))
    .extend({ right: 4400, background: '#121213' })
    .webp({ effort: 0 })
    .toBuffer();
  await page.evaluate(
    (bytes) => {
      // The file itself holds nothing, so any other way to read it fails.
      const file = new File([], 'large.webp');
      const once = [new Blob([new Uint8Array(bytes)])];
      file.slice = () => once.pop();
      dispatchEvent(Object.assign(new Event('drop'), { dataTransfer: { files: [file] } }));
    },
    [...large],
  );
  await expect.poll(() => boardOf(page)).toEqual(['stare', 'cloud']);
});

test("a friend's puzzle of six letters is read, and kept with no date", async () => {
  const page = await web().open();
  await choose(page, 'Read a screenshot', await picture('a.png', 'salute=xgxxxy garden=gggggg'));
  await page.getByTestId('review').waitFor();
  const games = async () => (await everythingStored(page)).games?.data;
  await expect.poll(games).toMatchObject([{ custom: 6, rows: [{ word: 'salute' }, { word: 'garden' }] }]);
  expect((await games())[0].date).toBeUndefined();
});

test('many pictures go to History once each, where a date can be corrected', async () => {
  const page = await web().open();
  await button(page, 'History').tap();
  const files = [
    picture('2025-03-14 early.png', firstRows(2)),
    picture('2025-03-14 won.png', WON),
    picture('copy.png', WON),
    picture('2025-03-15.png', 'crane=xxxgg shine=ggggg'),
    picture('empty.png', ''),
  ];
  await choose(page, 'Add screenshots', ...(await Promise.all(files)));
  expect(await page.getByTestId('picture-summary').textContent()).toMatch(
    /Added 2 games.*2 pictures showed.*empty.png.*no board/,
  );
  await button(page, 'Review 15 Mar 2025').tap();
  await chooseFromMenu(page, 'Correct the words or the date');
  await page.getByLabel('Puzzle date').fill('2025-03-20');
  await button(page, 'Save the correction').tap();
  const dates = async () => (await everythingStored(page)).games.data.map(({ date }) => date);
  await expect.poll(dates).toEqual(['2025-03-14', '2025-03-20']);
});

test('a picture that is shared while offline gives a review, and reaches no server', async () => {
  const page = await web().open();
  await page.getByText('Ready to work offline').waitFor({ state: 'attached' });
  const target = (await page.evaluate('fetch("manifest.webmanifest").then((file) => file.json())'))
    .share_target;
  web().server.reachable = false;
  await page.context().setOffline(true);

  // A share sheet posts a form as the manifest describes it.
  const sheet = await page.context().newPage();
  const action = new URL(target.action, web().server.url);
  await sheet.setContent(`<form action="${action}" method="${target.method}" enctype="${target.enctype}">
    <input type="file" name="${target.params.files[0].name}"><button>Share</button></form>`);
  await sheet.locator('input').setInputFiles(await picture('shared.png', 'crane=xxxgg shine=ggggg'));
  await button(sheet, 'Share').tap();
  await sheet.getByTestId('review').waitFor();
  expect([sheet.url(), await boardOf(sheet)]).toEqual([web().server.url, ['crane', 'shine']]);
});

test('a share that arrives empty says so, and its picker reads the picture', async () => {
  const page = await web().open();
  await page.getByText('Ready to work offline').waitFor({ state: 'attached' });
  const sheet = await page.context().newPage();
  await sheet.setContent(
    `<form action="${web().server.url}" method="POST" enctype="multipart/form-data"><button>Share</button></form>`,
  );
  await button(sheet, 'Share').tap();
  await sheet.getByRole('alert').getByText('That share arrived empty').waitFor();
  const note = await sheet.getByTestId('empty-share').boundingBox();
  expect(note.y + note.height).toBeLessThanOrEqual((await sheet.locator('.screen-header').boundingBox()).y);
  await choose(sheet, 'Choose the picture', await picture('shared.png', 'crane=xxxgg shine=ggggg'));
  await sheet.getByTestId('review').waitFor();
  expect([
    await sheet.getByTestId('empty-share').count(),
    await page.getByTestId('empty-share').count(),
  ]).toEqual([0, 0]);
});

test("the app opens on today, with yesterday's board one tap away", async () => {
  const device = await web().newDevice();
  await device.clock.setFixedTime(new Date(2025, 2, 14, 9));
  const page = await web().open(device);
  await choose(page, 'Read a screenshot', await picture('board.png', firstRows(1)));
  await expect.poll(() => boardOf(page)).toEqual(['stare']);
  await device.clock.setFixedTime(new Date(2025, 2, 15, 9));
  await reloadOnceSaved(page);
  await page.getByTestId('position').getByText('15 Mar 2025').waitFor();
  await button(page, 'Back to yesterday’s board').tap();
  await page.getByTestId('position').getByText('14 Mar 2025').waitFor();
  expect(await boardOf(page)).toEqual(['stare']);
});
