import { element, hashed, options, wait } from './page.ts';
import { type Colour, ORDINALS } from './rules.ts';

type TileState = Colour | 'empty' | 'tbd';

const SPOKEN = {
  correct: ', correct',
  present: ', present in another position',
  absent: ', absent',
  tbd: '',
};

export function paint(tile: HTMLElement, column: number, letter: string, state: TileState): HTMLElement {
  const spoken = state === 'empty' ? 'empty' : letter.toUpperCase() + SPOKEN[state];
  if (tile.textContent !== letter) tile.textContent = letter;
  tile.dataset.state = state;
  tile.setAttribute('aria-label', `${ORDINALS[column]} letter, ${spoken}`);
  tile.setAttribute('aria-live', letter ? 'polite' : 'off');
  return tile;
}

export function emptyTile(column: number): HTMLElement {
  const attributes = { role: 'img', 'aria-roledescription': 'tile', 'data-testid': 'tile' };
  return paint(element('div', 'Tile.tile', { ...attributes, 'data-animation': 'idle' }), column, '', 'empty');
}

export class Board {
  private tiles: HTMLElement[][];
  private rows: HTMLElement[];
  private grid = element('div', 'Board.board');
  readonly node = element('div', 'Board.boardContainer', {}, this.grid);

  constructor(readonly columns: number) {
    this.tiles = Array.from({ length: 6 }, () => Array.from({ length: columns }, (_, i) => emptyTile(i)));
    this.rows = this.tiles.map((tiles, row) =>
      element(
        'div',
        'Row.row',
        { role: 'group', 'aria-label': `Row ${row + 1}` },
        ...tiles.map((tile, column) =>
          element('div', '', { style: `animation-delay: ${column}00ms;` }, tile),
        ),
      ),
    );
    this.grid.append(...this.rows);
  }

  /** The game shrinks its board to the height that the header and keyboard leave. */
  fit(): void {
    // Under an advertisement's slot it keeps a least size, and the page scrolls.
    const least = options.ad === 'slot' ? 300 : 0;
    const width = Math.min(Math.max(Math.floor((this.node.clientHeight * 5) / 6), least), 350);
    this.node.style.minHeight = `${least * 1.2}px`;
    // Tiles have the daily game's size, unless a longer row of them would not fit the window.
    const tile = Math.min(width / 5, this.columns > 5 ? innerWidth / this.columns : Infinity);
    this.grid.style.cssText = `--columns: ${this.columns}; width: ${tile * this.columns}px; height: ${6 * Math.floor(tile)}px;`;
  }

  write(row: number, word: string): void {
    for (const [column, letter] of [...word].entries()) paint(this.tiles[row][column], column, letter, 'tbd');
  }

  async type(row: number, column: number, letter: string): Promise<void> {
    const tile = paint(this.tiles[row][column], column, letter, 'tbd');
    tile.dataset.animation = 'pop';
    await wait(110);
    if (tile.dataset.animation === 'pop') tile.dataset.animation = 'idle';
  }

  erase(row: number, column: number): void {
    paint(this.tiles[row][column], column, '', 'empty');
  }

  /** `step` is the time from one tile's flip to the next. */
  async reveal(row: number, word: string, colours: Colour[], step: number): Promise<void> {
    const flips = this.tiles[row].map(async (tile, column) => {
      await wait(15 + column * step);
      tile.dataset.animation = 'flip-in';
      await wait(260);
      paint(tile, column, word[column], colours[column]).dataset.animation = 'flip-out';
      await wait(260);
      tile.dataset.animation = 'idle';
    });
    await Promise.all(flips);
  }

  async shake(row: number): Promise<void> {
    this.rows[row].classList.add(hashed('Row.invalid'));
    await wait(600);
    this.rows[row].classList.remove(hashed('Row.invalid'));
  }

  bounce(row: number): void {
    for (const tile of this.tiles[row]) tile.parentElement?.classList.add(hashed('Row.win'));
  }
}
