import type { Theme } from '../../storage/schemas.ts';
import { coversMiddle } from './obstacles.ts';
import { SELECTORS } from './selectors.ts';

const KEY_FACES: Record<string, string> = { Enter: '↵', Backspace: '←' };

/** `key` is a lower-case letter, `Enter` or `Backspace`. */
export function pressKey(page: Document, key: string): void {
  const button = page.querySelector<HTMLElement>(`${SELECTORS.key}[data-key="${KEY_FACES[key] ?? key}"]`);
  if (button) button.click();
  else page.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
}

/**
 * Takes the focus off the page's controls, as a letter that the player types does. A closed dialog gives
 * the focus back to its header button, where Enter would open it again.
 */
export function releaseFocus(page: Document): void {
  const focused = page.activeElement;
  if (focused instanceof HTMLElement && focused.matches(SELECTORS.control)) focused.blur();
}

export function isOnKeyboard(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(SELECTORS.key) !== null;
}

/**
 * Whether a dialog lies over the middle of the window, as an advertisement or a consent form does and a
 * banner does not.
 */
function hidesBoard(dialog: Element): boolean {
  const window = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  return (
    coversMiddle(dialog.getBoundingClientRect(), window) &&
    dialog.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true })
  );
}

/**
 * Whether a dialog is in the way: one of the game's own, which makes it ignore keys, or any other that hides
 * the board.
 */
export function isDialogOpen(page: Document): boolean {
  const { openDialog, anyDialog } = SELECTORS;
  return page.querySelector(openDialog) !== null || [...page.querySelectorAll(anyDialog)].some(hidesBoard);
}

/** The game takes keys while its menu is open, but the player cannot see the board. */
export function isMenuOpen(page: Document): boolean {
  return [...page.querySelectorAll(SELECTORS.openMenu)].some((part) =>
    part.checkVisibility({ checkVisibilityCSS: true }),
  );
}

export function readTheme(page: Document): Theme {
  const has = (selector: string): boolean => page.body?.matches(selector) ?? false;
  return { dark: has(SELECTORS.darkBody), highContrast: has('.colorblind') };
}

export type RefusalCause = 'unknown-word' | 'hard-mode';

function causeIn(text: string): RefusalCause | undefined {
  if (/not in word list/i.test(text)) return 'unknown-word';
  return /must (contain|be) [a-z]\b/i.test(text) ? 'hard-mode' : undefined;
}

/**
 * Returns a function that gives the cause of a refusal once, as its toast appears: a toast outlasts
 * the word that it is about. Text is read only while `rowIsFull`, since a lost game's toast is the answer.
 */
export function refusalReader(page: Document): (rowIsFull: boolean) => RefusalCause | undefined {
  const seen = new WeakSet<Node>();
  return (rowIsFull) => {
    const fresh = [...(page.querySelector(SELECTORS.toaster)?.childNodes ?? [])].filter(
      (toast) => !seen.has(toast),
    );
    for (const toast of fresh) seen.add(toast);
    return rowIsFull ? fresh.map((toast) => causeIn(toast.textContent ?? '')).find(Boolean) : undefined;
  };
}
