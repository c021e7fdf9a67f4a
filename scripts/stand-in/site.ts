import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { FIRST_PUZZLE_DATE, isDate, puzzleNumber } from '../../src/wordle/dates.ts';
import { DEFAULT_PAGE_OPTIONS, OWN_REQUEST_HEADER, type PageOptions } from './options.ts';
import { GAME_WORDS, usualAnswerOn } from './words.ts';

export const ORIGIN = 'https://www.nytimes.com';
export const GAME_PATH = '/games/wordle/index.html';
export const GAME_URL = ORIGIN + GAME_PATH;
export const WORDS_PATH = '/games-assets/v2/3751.5d41402a.js';

const GAME_SCRIPT_PATH = '/games-assets/v2/wordle.7b8b965a.js';
const VENDOR_SCRIPT_PATH = '/games-assets/v2/vendor.e4da3b7f.js';
const DAILY_PATH = /^\/svc\/wordle\/v2\/(.*)\.json$/;
// The other games get a board too, so that a test can see Sidle leave it alone.
const PAGE_PATH = /^\/games\/(wordle|create\/wordle|bonus)(\/|$)/;

export interface HttpResponse {
  status: number;
  body?: string;
  headers?: Record<string, string>;
}

export interface LoggedRequest {
  path: string;
  /** Set for the daily endpoint. */
  date?: string;
  /** Whether the game's page made it, for its own puzzle. */
  own: boolean;
  time: number;
}

type ScriptedResponse = HttpResponse | 'offline' | undefined;

function ok(type: string, body: string): HttpResponse {
  return { status: 200, body, headers: { 'content-type': `${type}; charset=utf-8` } };
}

function fileOf(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

let bundle: string | undefined;

function gameScript(): string {
  bundle ??= buildSync({ entryPoints: [fileOf('game/main.ts')], bundle: true, write: false }).outputFiles[0]
    .text;
  return bundle;
}

/** A stand-in for the game's site. Change any field at any time; a page reads them as it loads. */
export class StandIn {
  page: PageOptions = { ...DEFAULT_PAGE_OPTIONS };
  /** The answer of every puzzle that has none in `answers`. Without it, each date has its own. */
  answer?: string;
  answers = new Map<string, string>();
  /** The words that the game accepts, in the order of its script. */
  words: readonly string[] = GAME_WORDS;
  /** Scripts the daily endpoint's response to Sidle's requests, not the page's own. Undefined gives the usual one. */
  onDaily?: (date: string) => ScriptedResponse | Promise<ScriptedResponse>;
  requests: LoggedRequest[] = [];

  answerOn(date: string): string {
    return this.answers.get(date) ?? this.answer ?? usualAnswerOn(date);
  }

  /** The dates that something other than the game asked for, in order. */
  datesRequested(): string[] {
    return this.requests.flatMap(({ date, own }) => (date && !own ? [date] : []));
  }

  async respond(path: string, headers: Record<string, unknown> = {}): Promise<HttpResponse | 'offline'> {
    const date = DAILY_PATH.exec(path)?.[1];
    const own = OWN_REQUEST_HEADER in headers;
    this.requests.push({ path, date, own, time: performance.now() });
    if (date !== undefined) return (own ? undefined : await this.onDaily?.(date)) ?? this.daily(date);
    if (path === GAME_SCRIPT_PATH) return ok('text/javascript', gameScript());
    if (path === VENDOR_SCRIPT_PATH) return ok('text/javascript', 'self.sizes=["small","large"];');
    if (path === WORDS_PATH) return ok('text/javascript', `self.words=${JSON.stringify(this.words)};`);
    if (PAGE_PATH.test(path)) return ok('text/html', this.html());
    return ok('text/html', '<!doctype html><html lang="en"><title>Elsewhere</title><h1>Not the game</h1>');
  }

  private daily(date: string): HttpResponse {
    if (!isDate(date) || date < FIRST_PUZZLE_DATE) return { status: 404 };
    const number = puzzleNumber(date);
    const puzzle = { id: number + 689, solution: this.answerOn(date), print_date: date };
    return ok('application/json', JSON.stringify({ ...puzzle, days_since_launch: number }));
  }

  private html(): string {
    const scripts = [VENDOR_SCRIPT_PATH, WORDS_PATH, GAME_SCRIPT_PATH];
    const sheets = ['game/style.css', 'game/surroundings.css'];
    return `<!doctype html>
<html lang="en">
<head>
<title>Stand-in game</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<style>${sheets.map((sheet) => readFileSync(fileOf(sheet), 'utf8')).join('')}</style>
<script>self.options=${JSON.stringify(this.page)}</script>
</head>
<body>${scripts.map((src) => `<script defer src="${src}"></script>`).join('')}</body>
</html>`;
  }
}
