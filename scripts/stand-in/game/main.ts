import { localDate } from '../../../src/wordle/dates.ts';
import { FRIENDS_ENDPOINT, OWN_REQUEST_HEADER } from '../options.ts';
import { emptyTile } from './board.ts';
import { applyTheme, Game } from './game.ts';
import { button, element, options } from './page.ts';
import { Save } from './save.ts';

const root = element('div', 'App.root', { style: `--speed: ${options.speed}` });
const today = localDate();
let visit = new AbortController();

function welcome(save: Save, signal: AbortSignal): HTMLElement {
  const { guesses, status, puzzle } = save;
  const afterWin = options.edition === '2026' ? 'Admire Puzzle' : 'See Stats';
  const label = status === 'WIN' ? afterWin : guesses.length > 0 ? 'Continue' : 'Play';
  // The test id of "Admire Puzzle" is not known, so it has none here.
  const start = button(
    'Welcome.button',
    label === 'Admire Puzzle' ? {} : { 'data-testid': label },
    label,
    () => {
      save.write();
      const game = new Game(save, root, signal);
      if (label === 'See Stats') game.showStats();
    },
  );
  const date = new Date(puzzle.print_date).toLocaleDateString('en-US', {
    dateStyle: 'long',
    timeZone: 'UTC',
  });
  return element(
    'main',
    'Welcome.contentWelcome',
    {},
    element('h1', 'Welcome.title', {}, 'Stand-in'),
    element('p', 'Welcome.subtitle', {}, 'A practice board for Sidle. Find the word in six guesses.'),
    start,
    element('p', 'Welcome.date', {}, puzzle.creator ? `Created by ${puzzle.creator}` : date),
    element('p', 'Welcome.wordleMeta', {}, puzzle.creator ? '' : `No. ${puzzle.days_since_launch}`),
  );
}

/** The form that makes a puzzle. Its tiles are there for a test to see Sidle leave them alone. */
function form(): HTMLElement {
  const tiles = Array.from({ length: 7 }, (_, column) => emptyTile(column));
  const field = element('input', '', { 'aria-label': 'Your word' });
  return element(
    'main',
    '',
    { id: 'wordle-app-game' },
    element('h1', '', {}, 'Make a puzzle'),
    field,
    ...tiles,
  );
}

/** As on a slow connection, the last puzzle's board stays up until the next puzzle has arrived. */
async function route(): Promise<void> {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  if (location.pathname.endsWith('/archive')) return root.replaceChildren(element('h1', '', {}, 'Archive'));
  const [isMade, code] = /^\/games\/create\/wordle\/?(.*)/.exec(location.pathname) ?? [];
  if (isMade && !code) return root.replaceChildren(form());
  const archiveDate = /\d{4}-\d\d-\d\d/.exec(location.pathname)?.[0];
  const headers = { [OWN_REQUEST_HEADER]: 'game' };
  const reply = await fetch(code ? FRIENDS_ENDPOINT + code : `/svc/wordle/v2/${archiveDate ?? today}.json`, {
    headers,
  });
  const save = new Save(await reply.json(), archiveDate !== undefined);
  if (signal.aborted) return;
  applyTheme(save.settings);
  root.replaceChildren(welcome(save, signal));
}

/** Tests call this to move to another puzzle without a page load, as the game's own links do. */
function goTo(path: string): Promise<void> {
  history.pushState(null, '', path);
  return route();
}

// The game empties the body as it starts, script tags and all.
document.body.replaceChildren(root);
window.addEventListener('popstate', route);
Object.assign(self, { goTo });
void route();
