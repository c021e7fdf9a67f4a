import { emptyTile, paint } from './board.ts';
import { button, element } from './page.ts';
import type { Colour } from './rules.ts';
import type { Save, Settings } from './save.ts';

function dialog(name: string, heading: string, ...content: Node[]): HTMLElement {
  const close = button('Modal.closeIcon', { 'aria-label': 'Close' }, '✕', () => {
    node.remove();
    document.getElementById(`${name === 'stats' ? 'statistics' : name}-button`)?.focus();
  });
  const node = element(
    'dialog',
    'Modal.modalOverlay',
    { open: '', id: `${name}-dialog`, 'data-testid': 'modal-overlay', 'aria-label': `${name} Modal` },
    element('div', 'Modal.content', {}, element('h2', 'Modal.heading', {}, heading), close, ...content),
  );
  return node;
}

function example(word: string, place: number, colour: Colour, meaning: string): Node[] {
  const tiles = [...word].map((letter, i) =>
    element('div', 'Help.tileContainer', {}, paint(emptyTile(i), i, letter, i === place ? colour : 'tbd')),
  );
  const caption = element('p', '', {}, `${word[place].toUpperCase()} ${meaning}`);
  return [element('div', 'Help.example', { 'aria-label': word }, ...tiles), caption];
}

/** Holds fifteen tiles just like the board's. */
export function helpDialog(): HTMLElement {
  return dialog(
    'help',
    'How to play',
    ...example('mirth', 0, 'correct', 'is where it belongs.'),
    ...example('cloak', 1, 'present', 'belongs somewhere else.'),
    ...example('dunes', 3, 'absent', 'is not in the word.'),
  );
}

/** An opaque sheet that fills the window and scrolls, with one column of text, bars and buttons. */
export function statsDialog({ status, guesses }: Save): HTMLElement {
  const text = { WIN: `Solved in ${guesses.length}.`, FAIL: 'Not solved.', IN_PROGRESS: 'Still playing.' };
  const line = (words: string): HTMLElement => element('p', '', {}, element('span', '', {}, words));
  const bars = [1, 2, 3, 4, 5, 6].map((row) => {
    const isThisGame = status === 'WIN' && row === guesses.length;
    return element('div', 'Stats.graphBar', { style: `width: ${isThisGame ? 100 : 7}%` }, String(row));
  });
  const footer = line('A new puzzle comes at midnight, and the earlier ones wait in the archive.');
  const share = button('Stats.share', {}, 'Share', () => {});
  const column = element('div', 'Stats.gameStats', {}, line(text[status]), ...bars, share, footer);
  const node = dialog('stats', 'Statistics', column);
  node.addEventListener('keydown', ({ key }) => key === 'Escape' && node.querySelector('button')?.click());
  return node;
}

export function settingsDialog(save: Save, change: (name: keyof Settings) => void): HTMLElement {
  const setting = (name: keyof Settings, label: string): HTMLElement => {
    const attributes = { role: 'switch', 'aria-label': label, 'aria-checked': String(save.settings[name]) };
    const toggle = button('Switch.switch', attributes, '', () => {
      change(name);
      toggle.setAttribute('aria-checked', String(save.settings[name]));
    });
    return element('div', 'Settings.setting', {}, label, toggle);
  };
  return dialog(
    'settings',
    'Settings',
    setting('hardMode', 'Hard Mode'),
    setting('darkMode', 'Dark Mode'),
    setting('colorblindMode', 'High Contrast Mode'),
  );
}
