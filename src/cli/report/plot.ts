import type { Benchmark } from '../../library/benchmark.ts';
import { whole } from '../../wording/numbers.ts';
import { printable } from '../text/terminal.ts';
import { OUTCOMES, type Report } from './report.ts';

const WIDTH = 800;
const AREA = { left: 64, right: 776, top: 84, bottom: 344 };
const LEGEND = { top: 412, columns: 3, line: 22 };
const GROUP = (AREA.right - AREA.left) / OUTCOMES.length;
/** Okabe and Ito's palette, which colour-blind readers can tell apart. */
const PALETTE = ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00', '#f0e442', '#444444'];

function escapeXml(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function element(name: string, attributes: Record<string, string | number>, content = ''): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? +value.toFixed(1) : escapeXml(value)}"`,
  );
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

function label(x: number, y: number, text: string, attributes: Record<string, string | number> = {}): string {
  return element('text', { x, y, ...attributes }, escapeXml(text));
}

/** Beyond the palette, colours come round again paler. */
function paintOf(series: number): Record<string, string> {
  const round = Math.floor(series / PALETTE.length);
  return { fill: PALETTE[series % PALETTE.length], 'fill-opacity': (1 / (round + 1)).toFixed(2) };
}

const heightOf = (share: number, ceiling: number): number => ((AREA.bottom - AREA.top) * share) / ceiling;

function axes(ceiling: number): string[] {
  const middle = { 'text-anchor': 'middle' };
  const grid = Array.from({ length: Math.round(ceiling * 10) + 1 }, (_, tenth) => {
    const y = AREA.bottom - heightOf(tenth / 10, ceiling);
    const stroke = tenth === 0 ? '#555' : '#e4e4e4';
    const line = element('line', { x1: AREA.left, x2: AREA.right, y1: y, y2: y, stroke });
    return line + label(AREA.left - 8, y + 4, `${tenth * 10}%`, { 'text-anchor': 'end' });
  });
  return [
    ...grid,
    ...OUTCOMES.map((outcome, i) => label(AREA.left + GROUP * (i + 0.5), AREA.bottom + 20, outcome, middle)),
    label((AREA.left + AREA.right) / 2, AREA.bottom + 42, 'Guesses', middle),
  ];
}

function bars(
  { strategy, distribution, games }: Benchmark,
  series: number,
  of: number,
  ceiling: number,
): string[] {
  const width = (0.8 * GROUP) / of;
  return distribution.map((count, i) => {
    const x = AREA.left + GROUP * (i + 0.1) + width * series;
    // A single lost game must still show.
    const height = count === 0 ? 0 : Math.max(1.5, heightOf(count / games, ceiling));
    const y = AREA.bottom - height;
    const tip = element('title', {}, escapeXml(`${strategy}, ${OUTCOMES[i]}: ${whole(count)}`));
    const bar = element('rect', { x, y, width: 0.92 * width, height, ...paintOf(series) }, tip);
    const small = { 'text-anchor': 'middle', 'font-size': of === 1 ? 13 : 10 };
    return of <= 3 ? bar + label(x + 0.46 * width, y - 5, whole(count), small) : bar;
  });
}

function legendEntry({ strategy, average, fails }: Benchmark, series: number): string {
  const x = AREA.left + ((series % LEGEND.columns) * (AREA.right - AREA.left)) / LEGEND.columns;
  const y = LEGEND.top + LEGEND.line * Math.floor(series / LEGEND.columns);
  const swatch = element('rect', { x, y: y - 11, width: 12, height: 12, ...paintOf(series) });
  return swatch + label(x + 18, y, `${strategy}: ${average.toFixed(3)}, ${whole(fails)} lost`);
}

/** The share of games by their number of guesses, with a bar for each strategy. */
export function toPlot({ title, results }: Report): string {
  const shares = results.flatMap(({ distribution, games }) => distribution.map((count) => count / games));
  const ceiling = Math.ceil(Math.max(...shares) * 10) / 10;
  const height = LEGEND.top + LEGEND.line * Math.ceil(results.length / LEGEND.columns);
  const parts = [
    element('title', {}, escapeXml(`Guess distribution: ${title}`)),
    element('rect', { width: WIDTH, height, fill: '#fff' }),
    label(24, 32, 'Share of games by number of guesses', { 'font-size': 18, 'font-weight': 600 }),
    label(24, 54, title, { fill: '#555' }),
    ...axes(ceiling),
    ...results.flatMap((result, series) => bars(result, series, results.length, ceiling)),
    ...results.map(legendEntry),
  ];
  const frame = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: WIDTH,
    height,
    viewBox: `0 0 ${WIDTH} ${height}`,
  };
  const type = { 'font-family': 'system-ui, sans-serif', 'font-size': 13, fill: '#222' };
  return `${element('svg', { ...frame, ...type, role: 'img' }, `\n${parts.join('\n')}\n`)}\n`;
}
