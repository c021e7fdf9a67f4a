import { CURATED_WORDS } from '../../../src/solver/words/lists.ts';
import { addDays } from '../../../src/wordle/dates.ts';
import { rowFor, rowToString, wordsThatFit } from '../../../src/wordle/position.ts';

export const USER_ID = 987654321;

/** A player who opens with one word and then plays any that fits. */
function wordsFor(answer, opener, seed) {
  const words = [opener];
  let left = CURATED_WORDS;
  while (words.at(-1) !== answer && words.length < 6) {
    left = wordsThatFit(left, [rowFor(words.at(-1), answer)]);
    words.push(left[seed % left.length]);
  }
  return words;
}

const SIX_MISSES = ['aahed', 'zymic', 'fjord', 'waltz', 'vibex', 'gucks'];

/** An account with `count` finished games up to the day before `today`: some lost, hard or from the archive, with days missed. */
export function accountWith(site, count, today, opener = 'slate') {
  const games = new Map();
  for (let back = 1; games.size < count; back++) {
    if (back % 23 === 0) continue;
    const date = addDays(today, -back);
    const isLost = back % 37 === 0;
    const words = isLost ? SIX_MISSES : wordsFor(site.answerOn(date), opener, back);
    games.set(date, { words, hard: !isLost && back % 4 === 0, archive: back % 19 === 0 });
  }
  return { userId: USER_ID, games, winsWithoutRows: 40 };
}

const line = (date, rows, hard, isArchive) =>
  [date, ...rows.map(rowToString), hard && 'hard', isArchive && 'archive'].filter(Boolean).join(' ');

/** The History that the site's account should give, to compare with `linesOf`. */
export function expectedLines(site) {
  return [...site.account.games]
    .filter(([date, { words }]) => words.length === 6 || words.at(-1) === site.answerOn(date))
    .map(([date, { words, hard, archive }]) =>
      line(
        date,
        words.map((word) => rowFor(word, site.answerOn(date))),
        hard,
        archive,
      ),
    )
    .sort();
}

export const linesOf = (games) =>
  games.map(({ date, rows, hard, isArchive }) => line(date, rows, hard, isArchive)).sort();
