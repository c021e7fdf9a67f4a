import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { datesFrom, FIRST_PUZZLE_DATE, isDate, puzzleNumber } from '../../src/wordle/dates.ts';
import { type Account, dateOfPuzzleId, puzzleIdOn, statesReply } from './account.ts';
import { DEFAULT_PAGE_OPTIONS, FRIENDS_ENDPOINT, OWN_REQUEST_HEADER, type PageOptions } from './options.ts';
import { GAME_WORDS, usualAnswerOn } from './words.ts';

export const ORIGIN = 'https://www.nytimes.com';
export const GAME_PATH = '/games/wordle/index.html';
export const GAME_URL = ORIGIN + GAME_PATH;
/** The form that makes a puzzle. A puzzle's address adds a slash and its code. */
export const CREATE_PATH = '/games/create/wordle';
export const WORDS_PATH = '/games-assets/v2/3751.5d41402a.js';

const GAME_SCRIPT_PATH = '/games-assets/v2/wordle.7b8b965a.js';
const VENDOR_SCRIPT_PATH = '/games-assets/v2/vendor.e4da3b7f.js';
const DAILY_PATH = /^\/svc\/wordle\/v2\/(.*)\.json$/;
const ARCHIVE_PATH = /^\/svc\/games\/v1\/archive\/wordle\/([^/]*)\/([^/]*)$/;
const STATES_PATH = '/svc/games/state/wordleV2/latests';
const MOST_ARCHIVE_DAYS = 31;
const MOST_STATE_IDS = 30;
/** The first time zone to begin a day is this far ahead of UTC. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;
// The other games get a board too, so that a test can see Sidle leave it alone.
const PAGE_PATH = /^\/games\/(wordle|create\/wordle|bonus)(\/|$)/;

export interface HttpResponse {
  status: number;
  body?: string;
  headers?: Record<string, string>;
}

export interface LoggedRequest {
  path: string;
  method: string;
  /** Unset for a page or a script. */
  endpoint?: 'daily' | 'archive' | 'states';
  /** The puzzles that it names, by date, range or id. */
  dates: string[];
  /** Whether the game's page made it, for its own puzzle. */
  own: boolean;
  time: number;
}

/** Undefined gives the usual response. */
type Scripted = HttpResponse | 'offline' | undefined;
type ScriptedResponse = Scripted | Promise<Scripted>;

/** What the endpoints can answer with when things go wrong. */
export const FAULTS = {
  offline: 'offline',
  busy: { status: 429, headers: { 'retry-after': '1' } },
  down: { status: 503 },
  signedOut: { status: 401 },
  expired: { status: 403 },
  moved: { status: 404 },
  notJson: ok('text/html', '<!doctype html><h1>Are you a robot?</h1>'),
  otherShape: json({ results: [] }),
} satisfies Record<string, Scripted>;

function ok(type: string, body: string): HttpResponse {
  return { status: 200, body, headers: { 'content-type': `${type}; charset=utf-8` } };
}

export function json(value: unknown): HttpResponse {
  return ok('application/json', JSON.stringify(value));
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
  /** The answers of friends' puzzles, by their codes. */
  friends = new Map(Object.entries({ four: 'lamp', five: 'mound', six: 'garden', seven: 'kitchen' }));
  /** The words that the game accepts, in the order of its script. */
  words: readonly string[] = GAME_WORDS;
  /** The last day that the archive has. Without it, the latest date on Earth. */
  today?: string;
  /** Who is signed in. */
  account?: Account;
  /** Scripts the archive's response, for instance with one of `FAULTS`. */
  onArchive?: (from: string, to: string) => ScriptedResponse;
  /** Scripts the response to a request for the saved games of these dates. */
  onStates?: (dates: string[]) => ScriptedResponse;
  requests: LoggedRequest[] = [];

  answerOn(date: string): string {
    return this.answers.get(date) ?? this.answer ?? usualAnswerOn(date);
  }

  /** The dates that something other than the game asked for, in order. */
  datesRequested(): string[] {
    return this.requests.flatMap(({ dates, own }) => (own ? [] : dates));
  }

  /** The requests that something other than the game made to the endpoints, or to one of them. */
  calls(endpoint?: LoggedRequest['endpoint']): LoggedRequest[] {
    return this.requests.filter(
      (each) => each.endpoint && !each.own && each.endpoint === (endpoint ?? each.endpoint),
    );
  }

  async respond(
    url: URL,
    method: string,
    headers: Record<string, unknown>,
  ): Promise<HttpResponse | 'offline'> {
    const path = url.pathname;
    const own = OWN_REQUEST_HEADER in headers;
    const request: LoggedRequest = { path, method, dates: [], own, time: performance.now() };
    this.requests.push(request);
    const date = DAILY_PATH.exec(path)?.[1];
    if (date !== undefined) {
      Object.assign(request, { endpoint: 'daily', dates: [date] });
      return this.daily(date);
    }
    const [, from, to] = ARCHIVE_PATH.exec(path) ?? [];
    if (from !== undefined) {
      Object.assign(request, {
        endpoint: 'archive',
        dates: isDate(from) && isDate(to) ? datesFrom(from, to) : [],
      });
      return (await this.onArchive?.(from, to)) ?? this.archive(request.dates);
    }
    if (path === STATES_PATH) {
      const ids = url.searchParams.get('puzzle_ids')?.split(',') ?? [];
      Object.assign(request, { endpoint: 'states', dates: ids.flatMap((id) => dateOfPuzzleId(id) ?? []) });
      return (await this.onStates?.(request.dates)) ?? this.states(request.dates);
    }
    if (path.startsWith(FRIENDS_ENDPOINT)) return this.friendsPuzzle(path.slice(FRIENDS_ENDPOINT.length));
    if (path === GAME_SCRIPT_PATH) return ok('text/javascript', gameScript());
    if (path === VENDOR_SCRIPT_PATH) return ok('text/javascript', 'self.sizes=["small","large"];');
    if (path === WORDS_PATH) return ok('text/javascript', `self.words=${JSON.stringify(this.words)};`);
    if (PAGE_PATH.test(path)) return ok('text/html', this.html());
    return ok('text/html', '<!doctype html><html lang="en"><title>Elsewhere</title><h1>Not the game</h1>');
  }

  private lastDay(): string {
    return this.today ?? new Date(Date.now() + EARLIEST_ZONE_MS).toISOString().slice(0, 10);
  }

  private puzzleOn(date: string): object {
    const puzzle = { id: puzzleIdOn(date), solution: this.answerOn(date), print_date: date };
    return { ...puzzle, days_since_launch: puzzleNumber(date) };
  }

  private daily(date: string): HttpResponse {
    return isDate(date) && date >= FIRST_PUZZLE_DATE ? json(this.puzzleOn(date)) : { status: 404 };
  }

  private friendsPuzzle(code: string): HttpResponse {
    const solution = this.friends.get(code);
    return solution ? json({ id: code, solution, creator: 'a friend' }) : { status: 404 };
  }

  private archive(dates: string[]): HttpResponse {
    if (dates.length === 0) return { status: 400 };
    const known = dates.filter((date) => date >= FIRST_PUZZLE_DATE && date <= this.lastDay());
    return json(known.slice(0, MOST_ARCHIVE_DAYS).map((date) => this.puzzleOn(date)));
  }

  private states(dates: string[]): HttpResponse {
    if (!this.account) return FAULTS.signedOut;
    if (dates.length === 0 || dates.length > MOST_STATE_IDS) return { status: 400 };
    return json(statesReply(this.account, dates, (date) => this.answerOn(date), this.lastDay()));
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
