/**
 * Every selector for the game's page, each below a sample that it must match; a test holds them to it.
 * Class names and some ids end in a build hash, so only the part before it is ever used.
 */
export const SELECTORS = {
  // <main id="wordle-app-game"></main>
  game: '#wordle-app-game',
  // <button data-testid="Continue"></button>
  start:
    'button:is([data-testid="Play"], [data-testid="Continue"], [data-testid="See Stats"], [data-testid="Admire Puzzle"])',
  // <div role="group" aria-label="Row 1"></div>
  row: '[aria-label^="Row "]',
  // <div class="Row-module_row__hash0 Row-module_invalid__hash0"></div>
  shakingRow: '[class*="Row-module_invalid"]',
  // <div data-testid="tile"></div>
  tileByTestId: '[data-testid="tile"]',
  // <div aria-roledescription="tile"></div>
  tileByRole: '[aria-roledescription="tile"]',
  // <div class="Tile-module_tile__hash0"></div>
  tileByClass: '[class*="Tile-module_tile__"]',
  // <div aria-label="3rd letter, A, absent"></div>
  tileByLabel: '[aria-label*=" letter, "]',
  // <div data-state="tbd" data-animation="pop"></div>
  tileByState: '[data-state][data-animation]',
  // <button data-key="q"></button>
  key: 'button[data-key]',
  // <dialog open data-testid="modal-overlay"></dialog>
  openDialog: 'dialog[open]:is([data-testid="modal-overlay"], [aria-modal="true"], [id$="-dialog"])',
  // <dialog open id="stats-dialog"></dialog>
  statistics: 'dialog[open]:is(#stats-dialog, #regiwallModal-dialog)',
  // <div role="dialog" aria-label="Advertisement"></div>
  anyDialog: 'dialog, [role="dialog"], [role="alertdialog"], [aria-modal="true"]',
  // <button aria-haspopup="menu" aria-expanded="true"></button>
  openMenu: '#nav-modal, [aria-haspopup="menu"][aria-expanded="true"]',
  // <dialog id="help-dialog"></dialog>
  notTheBoard: 'dialog, [role="dialog"], [data-testid="modal-overlay"], #help-dialog, [hidden]',
  // <div id="ToastContainer-module_gameToaster__hash0"></div>
  toaster: '[id*="gameToaster"]',
  // <button role="switch" aria-label="Hard Mode" aria-checked="true"></button>
  hardModeSwitch: 'button[role="switch"][aria-label="Hard Mode"]',
  // <header></header>
  header: 'header',
  // <span role="button"></span>
  control: 'button, a[href], input, select, textarea, summary, iframe, video, [role="button"]',
  // <div class="display-settings-enabled" data-mode="dark"></div>
  darkBody: '.dark, .display-settings-enabled[data-mode="dark"]',
} as const;
