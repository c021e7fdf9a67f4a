// @vitest-environment happy-dom
import { toMarkdown, toPerWordCsv, toResultsCsv } from '../../src/cli/report/formats.ts';
import { toPlot } from '../../src/cli/report/plot.ts';
import { scoreOf } from '../../src/library/benchmark.ts';
import { percent } from '../../src/wording/numbers.ts';

const won = (rows: number) => ({ answer: 'mound', guesses: new Array(rows).fill('mound'), solved: true });
const played = [won(3), won(3), won(4), { ...won(6), solved: false }];

function reportOn(strategy: string) {
  const results = [{ strategy, ...scoreOf(played), seconds: 1, played }];
  return { title: strategy, notes: [], results, comparison: true };
}

const drawn = (strategy: string) =>
  new DOMParser().parseFromString(toPlot(reportOn(strategy)), 'image/svg+xml');

test('bars are as tall as their shares', () => {
  const bars = [...drawn('entropy').querySelectorAll('rect > title')].map((title) => title.parentElement);
  const heights = bars.map((bar) => Number(bar.getAttribute('height')));
  expect(heights.map((height) => height / heights[3])).toEqual([0, 0, 2, 1, 0, 0, 1]);
});

test("a strategy's name stays text in every format", async () => {
  const name = '=1|<script>"&"</script>';
  expect(drawn(name).querySelector('script')).toBeNull();
  expect(drawn(name).documentElement.textContent).toContain(`${name}: 4.250, 1 lost`);
  expect(await toResultsCsv(reportOn(name))).toContain(`\n"'=1|`);
  expect(await toPerWordCsv(reportOn(name))).toContain(`,"'=1|`);
  expect(toMarkdown(reportOn(name))).toContain('=1\\|\\<script\\>');
});

test('a percentage never rounds to certainty or to nothing', () => {
  expect([0, 1e-6, 0.034, 0.5, 0.996, 0.99999, 1].map((share) => percent(share, 1))).toEqual(
    '0% <0.1% 3.4% 50% 99.6% >99.9% 100%'.split(' '),
  );
});
