// The manual board: how its draft is saved, becomes a game of History, and is undone.
import { gameFromFragment } from '../formats/link.ts';
import type { Database, Put } from '../storage/database.ts';
import { type Dating, type FinishedGame, gamesStore, newGameId } from '../storage/games.ts';
import { type HelpNote, helpByRow, helpHad, helpNotesStore } from '../storage/help.ts';
import { type Desk, type Draft, type ManualState, manualStore } from '../storage/manual.ts';
import { isHard, settingsStore } from '../storage/settings.ts';
import { localDate } from '../wordle/dates.ts';
import { outcomeOf, type Position } from '../wordle/position.ts';
import { added, cleared, type DraftEdit, isBlank, isOver, missedAnswer, positionIn } from './draft.ts';
import { answerOf, byPuzzle, fitsAnswer, isStartOf, type Played, sharePuzzle, startsWith } from './game.ts';
import { newGame, putFinished } from './history.ts';
import { stepped, undone } from './undo.ts';

/** Whether any word that Sidle knows fits a lost game. Only the solver can say. */
export type FitsAWord = (position: Position) => Promise<boolean>;

export interface EditOptions {
  /** Without it, a lost game is kept only once it has an answer. */
  fitsAWord?: FitsAWord;
  /** The player is looking at the stored board, so the edit is of that one though the day has changed. */
  isOnShow?: boolean;
}

/** A game that goes on past midnight is not put away. */
const REST_MS = 2 * 3_600_000;

/** A board that was last touched on an earlier day gives way to a blank one for today. Undo brings it back. */
export function boardOfToday({ board, editedAt }: ManualState, now = new Date()): Desk {
  if (localDate(new Date(editedAt)) >= localDate(now) || +now - editedAt <= REST_MS) return board;
  const draft = cleared(board.draft);
  return isBlank(board.draft) && !board.shows ? { ...board, draft } : stepped(board, { draft });
}

export function playedIn(draft: Draft): Played & { rows: Draft['rows'] } {
  return { rows: draft.rows, answer: missedAnswer(draft) };
}

/** Whether the draft is a whole game that could have been played. */
export async function isKeepable(draft: Draft, fitsAWord?: FitsAWord): Promise<boolean> {
  if (!isOver(draft)) return false;
  const answer = answerOf(playedIn(draft));
  if (answer) return fitsAnswer(playedIn(draft), answer);
  return (await fitsAWord?.({ rows: draft.rows, custom: positionIn(draft).custom })) === true;
}

/**
 * A link dates a game of its own puzzle, and rules that day out for any other. A game with the answer of the one
 * that it follows is taken for that one's puzzle.
 */
function datingOf(draft: Draft, games: readonly FinishedGame[]): Dating & Pick<FinishedGame, 'custom'> {
  const { date, isDateKnown, seenOn, isStamped, link } = draft;
  const { custom } = positionIn(draft);
  if (custom) return { custom, isDateKnown: false, seenOn };
  if (isDateKnown) return { date, isDateKnown };
  const theirs = link ? gameFromFragment(link) : undefined;
  const isTheirs = theirs && sharePuzzle(playedIn(draft), theirs);
  if (theirs && isTheirs !== false)
    return { date: theirs.date, isDateKnown: isTheirs === true, seenOn: theirs.date };
  const shown = games.find(({ id }) => id === draft.follows);
  const shared = !isStamped && shown && sharePuzzle(playedIn(draft), shown) ? shown : undefined;
  const day = shared?.date ?? seenOn;
  return { date: day, custom: shared?.custom, isDateKnown, seenOn: day, isStamped, notOn: theirs?.date };
}

async function gameOf(db: Database, draft: Draft, games: readonly FinishedGame[]): Promise<FinishedGame> {
  const { id, source, rows, help } = draft;
  const dating = datingOf(draft, games);
  const { date = '' } = dating;
  return newGame({
    // Undo may have brought back the draft of a game that has stayed, which this one must not replace.
    id: games.some((game) => game.id === id) ? newGameId() : id,
    source,
    ...playedIn(draft),
    ...(outcomeOf(rows) === 'lost' && draft.answer && { isWorkedOut: true }),
    ...dating,
    hard: isHard(await db.get(settingsStore), draft.hard),
    help: helpHad(help, rows.length),
    // A picture of an earlier day says nothing of when it was played.
    playedAt: source === 'picture' && draft.date !== localDate() ? undefined : new Date().toISOString(),
    // Tomorrow's puzzle is more likely a friend's to the east than a traveller's own.
    whose: date > localDate() ? 'asked' : 'mine',
  });
}

/** Squares without words take those of the kept game of their day that has the very same squares. */
function withKeptWords(draft: Draft, games: readonly FinishedGame[]): Draft {
  const sameDay = byPuzzle(games).get(positionIn(draft).date);
  const kept = sameDay?.find(
    ({ rows }) => rows.map(({ colours }) => colours).join() === draft.waiting.join(),
  );
  return kept && draft.rows.length === 0 ? added(draft, ...kept.rows) : draft;
}

/** An edited draft with what the board knows of it: its day, the game before it, and the help shown so far. */
function withFacts(draft: Draft, { draft: before, shows }: Desk, notes: readonly HelpNote[]): Draft {
  const { seenOn = localDate(), date = seenOn, follows = shows ?? before.follows } = draft;
  const earlier =
    draft.id === before.id ? helpByRow(positionIn({ date: seenOn, ...before }), notes, before.help) : [];
  return { ...draft, seenOn, date, follows, help: helpByRow(positionIn({ ...draft, date }), notes, earlier) };
}

/** The board after its draft has been changed. A draft that is finished leaves the board for History. */
async function withDraft(
  db: Database,
  put: Put,
  board: Desk,
  edited: Draft,
  fitsAWord?: FitsAWord,
): Promise<Desk> {
  const { draft: before, shows } = board;
  let draft = isBlank(edited) ? edited : withFacts(edited, board, await db.get(helpNotesStore));
  // Most edits, such as a press on a tile, need not read History.
  const isAnother = draft.id !== before.id && !isBlank(draft);
  if (!isAnother && !isOver(draft)) return stepped(board, { draft });
  const games = await db.get(gamesStore);
  if (draft.waiting.length > 0) draft = withKeptWords(draft, games);
  if (!(await isKeepable(draft, fitsAWord))) {
    const shown = games.find(({ id }) => id === shows);
    const isSure = draft.source === 'picture' && draft.doubts.length === 0;
    return isSure && shown && isStartOf(shown, draft) ? board : stepped(board, { draft });
  }
  const [after, id] = await putFinished(db, put, await gameOf(db, draft, games));
  // The game of another puzzle leaves the one that is under way where it was. Friends' puzzles are told by their rows.
  const kept = after.find((game) => game.id === id);
  const isOtherPuzzle =
    kept?.custom || positionIn(before).custom
      ? !startsWith(draft.rows, before.rows)
      : before.date !== kept?.date;
  const isUnderWay = isAnother && !isBlank(before) && isOtherPuzzle;
  return stepped(board, { draft: isUnderWay ? before : cleared(draft), shows: id }, games, after);
}

type BoardChange = (board: Desk, put: Put) => Promise<Desk>;

function changeBoard(db: Database, isOnShow: boolean | undefined, change: BoardChange): Promise<Draft> {
  return db.change(async (put) => {
    const manual = await db.get(manualStore);
    const board = await change(isOnShow ? manual.board : boardOfToday(manual), put);
    put(manualStore, { ...manual, board, editedAt: Date.now() });
    return board.draft;
  });
}

/** Changes the board's draft, and keeps its game if that finishes it. It is one write, and one step of Undo. */
export function editBoard(db: Database, edit: DraftEdit, options: EditOptions = {}): Promise<Draft> {
  return changeBoard(db, options.isOnShow, async (board, put) => {
    const draft = edit(board.draft);
    if (draft === board.draft && !board.shows) return board;
    return withDraft(db, put, board, draft, options.fitsAWord);
  });
}

/** Takes back the board's last change, and what that did to History. The help that was shown stays shown. */
export function undoBoard(db: Database, isOnShow?: boolean): Promise<Draft> {
  return changeBoard(db, isOnShow, async (board, put) => {
    const earlier = await undone(db, put, board);
    const { id, help } = board.draft;
    return earlier.draft.id === id ? { ...earlier, draft: { ...earlier.draft, help } } : earlier;
  });
}

/** Puts back what was on the board before a doubted picture, however many of its doubts have been settled since. */
export function rejectPicture(db: Database): Promise<Draft> {
  return changeBoard(db, true, async (board, put) => {
    const { id, doubts } = board.draft;
    const isPictured = ({ draft }: Desk): boolean =>
      draft.id === id && draft.doubts.some(({ text }) => text === doubts[0]?.text);
    let earlier = board;
    while (isPictured(earlier) && earlier.undo.length > 0) earlier = await undone(db, put, earlier);
    return isPictured(earlier) ? { ...earlier, draft: cleared(earlier.draft) } : earlier;
  });
}

/** Whether the extension's panel opens on the board, rather than on the tab's game. */
export async function setBoardActive(db: Database, active: boolean): Promise<void> {
  await db.update(manualStore, (state) => (state.active === active ? state : { ...state, active }));
}
