import { Board } from './board.ts';
import { helpDialog, settingsDialog, statsDialog } from './dialogs.ts';
import { Keyboard } from './keyboard.ts';
import { element, hashed, options, wait, words } from './page.ts';
import { coloursOf, hardModeRefusal } from './rules.ts';
import type { Save, Settings } from './save.ts';
import { adDialog, adSlot, errorBanner, header, menu, resultButtons } from './surroundings.ts';

const PRAISE = ['Genius', 'Magnificent', 'Impressive', 'Splendid', 'Great', 'Phew'];

export function applyTheme({ darkMode, colorblindMode }: Settings): void {
  if (options.edition === '2026') {
    document.body.classList.add('display-settings-enabled');
    document.body.dataset.mode = darkMode ? 'dark' : 'light';
  } else document.body.classList.toggle('dark', darkMode);
  document.body.classList.toggle('colorblind', colorblindMode);
}

export class Game {
  private board: Board;
  private keyboard: Keyboard;
  private toaster = element('div', 'ToastContainer.toaster', { id: hashed('ToastContainer.gameToaster') });
  private node = element('div', 'MomentSystem.moment');
  private typed = '';
  private revealing = false;

  constructor(
    private readonly save: Save,
    root: HTMLElement,
    signal: AbortSignal,
  ) {
    this.board = new Board(save.puzzle.solution.length);
    this.keyboard = new Keyboard((key) => this.press(key), signal);
    const main = element('main', 'App.game', { id: 'wordle-app-game' }, this.board.node, this.keyboard.node);
    if (options.errorBanner) main.prepend(errorBanner());
    const top = header({
      menu: () => wrapper.prepend(menu()),
      help: () => this.open(helpDialog()),
      statistics: () => this.showStats(),
      settings: () => this.open(settingsDialog(this.save, (name) => this.change(name))),
    });
    const wrapper = element('div', 'App.gameContainer', { 'data-testid': 'game-wrapper' }, top, main);
    if (options.ad !== 'none') this.node.append(options.ad === 'slot' ? adSlot() : adDialog());
    this.node.append(element('div', 'ToastContainer.toastContainer', {}, this.toaster), wrapper);
    root.replaceChildren(this.node);
    this.board.fit();
    window.addEventListener('resize', () => this.board.fit(), { signal });
    for (const [row, word] of save.guesses.entries()) this.board.write(row, word);
    if (save.guesses.length > 0) void this.reveal(0, 95);
  }

  showStats(): void {
    const dialog = statsDialog(this.save);
    this.open(dialog);
    dialog.querySelector('button')?.focus();
  }

  private open(dialog: HTMLElement): void {
    this.node.querySelector('dialog')?.remove();
    this.node.prepend(dialog);
  }

  private change(name: keyof Settings): void {
    const { settings, guesses } = this.save;
    if (name === 'hardMode' && !settings.hardMode && guesses.length > 0) {
      void this.toast('Hard mode can only be switched on before the first guess', 1300);
      return;
    }
    settings[name] = !settings[name];
    this.save.write();
    applyTheme(settings);
  }

  private press(key: string): void {
    if (this.revealing || this.save.status !== 'IN_PROGRESS' || this.node.querySelector('dialog')) return;
    const row = this.save.guesses.length;
    if (key === '↵') void this.submit(row);
    else if (key === '←' && this.typed) {
      this.typed = this.typed.slice(0, -1);
      this.board.erase(row, this.typed.length);
    } else if (key !== '←' && this.typed.length < this.board.columns) {
      void this.board.type(row, this.typed.length, key);
      this.typed += key;
    }
  }

  private refusal(word: string): string | undefined {
    const { guesses, settings, puzzle } = this.save;
    if (word.length < this.board.columns) return 'Not enough letters';
    // The words that a friend's puzzle accepts are not known, so here it takes any that a test does not rule out.
    const isListed = puzzle.creator !== undefined || words.includes(word);
    if (!isListed || options.refuse.includes(word)) return 'Not in word list';
    const previous = guesses.at(-1);
    return settings.hardMode && previous ? hardModeRefusal(word, previous, puzzle.solution) : undefined;
  }

  private async submit(row: number): Promise<void> {
    const refusal = this.refusal(this.typed);
    if (refusal) {
      await Promise.all([this.board.shake(row), this.toast(refusal, 1300)]);
      return;
    }
    this.save.guesses.push(this.typed);
    this.save.write();
    this.typed = '';
    await this.reveal(row, 300);
    if (this.save.status === 'IN_PROGRESS') return;
    if (this.save.status === 'WIN') {
      this.board.bounce(row);
      void this.toast(PRAISE[row], 2300);
    } else void this.toast(this.save.puzzle.solution.toUpperCase());
    await wait(2470);
    if (options.edition === '2026') this.keyboard.node.replaceWith(resultButtons(() => this.showStats()));
    this.showStats();
  }

  /** Flips every row from `first` on together. Input meanwhile is dropped, not queued. */
  private async reveal(first: number, step: number): Promise<void> {
    this.revealing = true;
    const flips = this.save.guesses.slice(first).map(async (word, i) => {
      const colours = coloursOf(word, this.save.puzzle.solution);
      await this.board.reveal(first + i, word, colours, step);
      this.keyboard.colour(word, colours);
    });
    await Promise.all(flips);
    this.revealing = false;
  }

  private async toast(text: string, ms?: number): Promise<void> {
    const toast = element('div', 'Toast.toast', { 'aria-live': 'polite' }, text);
    this.toaster.prepend(toast);
    if (ms === undefined) return;
    await wait(ms);
    toast.remove();
  }
}
