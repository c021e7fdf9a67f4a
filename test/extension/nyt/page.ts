import type { Row } from '../../../src/wordle/position.ts';

const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th'];
const STATES = { g: 'correct', y: 'present', x: 'absent', t: 'tbd', f: 'tbd', _: 'empty' };
const SPOKEN = { g: ', correct', y: ', present in another position', x: ', absent' };

/** Beside the colours, `t` is a typed tile and `f` a typed tile that is flipping. */
function tile(letter: string, code: string, column: number): string {
  const label = letter ? letter.toUpperCase() + (SPOKEN[code] ?? '') : 'empty';
  return `<div><div class="Tile-module_tile__k9Zq1" role="img" aria-roledescription="tile" data-testid="tile"
    aria-label="${ORDINALS[column]} letter, ${label}" data-state="${STATES[code]}"
    data-animation="${code === 'f' ? 'flip-in' : 'idle'}">${letter}</div></div>`;
}

function tiles({ word, colours }: Row, length = 5): string {
  return ORDINALS.slice(0, length)
    .map((_, i) => tile(word[i] ?? '', colours[i] ?? '_', i))
    .join('');
}

export function rowsOf(...texts: string[]): Row[] {
  return texts.map((text) => ({ word: text.split('=')[0], colours: text.split('=')[1] ?? '' }));
}

/** Puts a game with these rows in the document, behind a help dialog's look-alike tiles. */
export function showBoard(rows: Row[], length = 5): void {
  const board = Array.from({ length: 6 }, (_, i) => {
    const row = tiles(rows[i] ?? { word: '', colours: '' }, length);
    return `<div class="Row-module_row__k9Zq1" role="group" aria-label="Row ${i + 1}">${row}</div>`;
  });
  document.body.innerHTML = `
    <dialog id="help-dialog">${tiles({ word: 'mirth', colours: 'gtttt' })}</dialog>
    <div id="ToastContainer-module_gameToaster__k9Zq1"></div>
    <main id="wordle-app-game">
      <div class="Board-module_board__k9Zq1">${board.join('')}</div>
      <div role="group" aria-label="Keyboard"><button data-key="e" data-state="present">e</button></div>
    </main>`;
}

export function all(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)];
}

export function boardTiles(): HTMLElement[] {
  return all('main [role=img]');
}
