import { checkAgainstAnswer, readGame, rowsOf } from '../../src/formats/game.ts';
import { toSquares } from '../../src/formats/rows.ts';
import { InputError } from '../../src/wordle/input-error.ts';
import { rowFor, rowToString } from '../../src/wordle/position.ts';

const WON = 'stare=xxxxx cloud=xxyyg bound=xgggg mound=ggggg';
const GRID = ['⬛⬛⬛⬛⬛', '⬛⬛🟨🟨🟩', '⬛🟩🟩🟩🟩', '🟩🟩🟩🟩🟩'];
const WORDS = ['STARE', 'CLOUD', 'BOUND', 'MOUND'];
const lines = (write: (squares: string, word: string, i: number) => string) =>
  GRID.map((squares, i) => write(squares, WORDS[i], i)).join('\n');
const grid = GRID.join('\n');
const beside = lines((squares, word) => `${squares} ${word}`);
const named = (green: string, yellow: string, grey: string) =>
  beside.replaceAll('🟩', green).replaceAll('🟨', yellow).replaceAll('⬛', grey);

function read(text: string, answer?: string) {
  const game = readGame(text);
  const rows = rowsOf(game, answer);
  checkAgainstAnswer(rows, answer ?? game.answer);
  return rows.map(rowToString).join(' ');
}

test.each(
  Object.entries({
    'words after their squares': beside,
    'words before their squares': lines((squares, word) => `${word.toLowerCase()}${squares}`),
    'words above their squares': lines((squares, word) => `${word}\n${squares}\n`),
    'words below the grid': `Wordle 1,234 4/6\n\n${grid}\n\n${WORDS.join('\n')}`,
    'words in a line above the share line': `stare > cloud > bound > mound\nWordle 1,234 4/6\n${grid}`,
    'words with a label': `${grid}\nToday: Stare, Cloud, Bound and Mound`,
    'words in a sentence': `${grid}\nI tried STARE and CLOUD, which left BOUND, and at last MOUND. Never again!`,
    'words in a sentence, in lower case': `${grid}\nI tried stare, then cloud, could see only bound or mound.`,
    'words alone, with an ornament': 'stare cloud bound mound 🟩',
    'words with remarks': `${grid}\nTough\nSTARE\nCLOUD - could be WOUND\nBOUNDthere it goes\nMOUND\nTricky one!`,
    'remarks beside the words': lines((squares, word) => `${squares} maybe ${word} (never again)`),
    'a remark beside the grid': `${grid} tough\nstare cloud bound mound`,
    'high contrast': named('🟧', '🟦', '⬜'),
    'variation selectors': named('🟩\ufe0f', '🟨', '⬜\ufe0f'),
    'spaced squares and letters': lines(
      (squares, word) => `${[...squares].join(' ')}  ${[...word].join(' ')}`,
    ),
    hearts: named('💚', '💛', '🖤'),
    Slack: named(':large_green_square:', ':large_yellow_square:', ':black_large_square:'),
    Discord: named(':green_square: ', ':yellow_square: ', ':white_large_square: '),
    'pictures copied as their names': named('Green square', 'Yellow square', 'Black large square'),
    "Discord's spoilers": lines((squares, word) => `${squares} ||\`${word}\`||`),
    "Reddit's spoilers, escaped": lines((squares, word) => `${squares} &gt;!${word}!&lt;  \n&#x200B;`),
    "a forum's spoilers": `[quote="Ann, post:3"]\n${grid}\n[spoiler]${WORDS.join(' ')}[/spoiler][/quote] :smile:`,
    Scoredle: `Scoredle 4/6*\n\n14,855\n${lines((squares, word, i) => `${squares} >!${word}!< (${400 >> (3 * i)})`)}`,
    'a share text and then its Scoredle': `Wordle 1,234 4/6\n${grid}\n\nScoredle 4/6\n14,855\n${beside}`,
    WordleBot: `Wordle 1,234 4/6\n${grid}\n\nWordleBot\nSkill 93/99\nLuck 83/99\n${WORDS.join(' ')}`,
    'counts between rows': lines((squares, word) => `1,022 words left\n${word.toLowerCase()} ${squares}`),
    'links and hashtags': `${beside}\nhttps://www.nytimes.com/games/wordle/index.html #Wordle #daily @alice`,
    'other games around it': `Connections\n🟨🟨🟨🟨\n🟩🟩🟦🟩\nWordle 1,234 4/6\n${beside}\nConnections\n🟦🟦🟦🟦`,
    'an ornament': `So close 🟩\n${beside}`,
    'CRLF and no-break spaces': beside.replaceAll('\n', '\r\n').replaceAll(' ', '\u00a0'),
    'one line, squares first': beside.replaceAll('\n', ' '),
    'one line, words first': lines((squares, word) => `${word} ${squares}`).replaceAll('\n', ' '),
    'one line with no gaps': `Wordle 1,234 4/6${GRID.join('')}${WORDS.join(' ')}`,
    'typed rows': WON,
    'typed rows in other spellings': 'stare: bbbbb\ncloud 00112\nbound = xgggg\nMOUND,GGGGG',
    'typed rows with dots': 'stare=.....\ncloud ..yyg\nbound -gggg\nmound ggggg',
    'a table': `Guess,Colours\n${WON.replaceAll(' ', '\n').replaceAll('=', ',')}`,
    'a Markdown table': `| Guess | Result |\n|---|---|\n${lines((squares, word) => `| ${word} | ${squares} |`)}`,
    'a remark between the grid and its words': `${grid}\nLucky guess\n\n${WORDS.join(' ')}`,
    'a remark and a name under the words': `${grid}\nstare cloud bound mound\nlucky guess\nSarah`,
    'words alone, above a remark of five-letter words': 'stare cloud bound mound\nLucky guess',
    'words alone, above a remark in lower case': 'stare cloud bound mound\nlucky guess',
    'words alone, before a second sentence': 'My guesses were stare, cloud, bound, mound. Lucky guess!',
    'words alone, in a column above a name': 'stare\ncloud\nbound\nmound\nSarah',
    'words alone, told in their order': 'Phew, that was tough. First stare, then cloud, bound and mound.',
    'words alone, listed in a sentence': 'I played stare, cloud, bound and mound',
    'words alone, listed in a longer sentence':
      'Today I went with stare, then cloud, bound and finally mound!',
    'words alone, the last of which was got': 'I went with stare then cloud then bound and got mound',
    'words alone, each with its verb':
      'Started with STARE then tried CLOUD, guessed BOUND and finally got MOUND. Phew!',
    'words alone, after an opener': 'Opened with stare, then I tried cloud, then bound, and got mound',
    'words alone, after an opener with no known verb': 'Led on STARE, then tried CLOUD, BOUND and MOUND',
    'words alone, before a question': 'my guesses were stare, cloud, bound and mound. yours?',
    'words alone, in a column above a question': '1. stare\n2. cloud\n3. bound\n4. mound\nyours?',
    'words alone, above one word of chat': 'stare cloud bound mound\nsorry',
    'words alone, before "today"': 'went stare, cloud, bound, mound today',
    'words before a remark on how it was': 'stare cloud bound mound. It was awful',
    'words after a remark on how it was': 'Got it. It was tough! stare cloud bound mound',
    'words before a remark on luck': 'stare cloud bound mound and got lucky',
    'saved rows with their colours': JSON.stringify(
      WON.split(' ').map((row) => ({ word: row.slice(0, 5), colours: row.slice(6) })),
      null,
      1,
    ).replaceAll(',\n  "c', ', "c'),
    'words alone': 'stare cloud bound mound',
    'words alone, numbered': lines((_, word, i) => `${i + 1}. ${word}`),
    'words alone, labelled': lines((_, word, i) => `Guess ${i + 1}: ${word}`),
    'words alone, with counts': 'March 3, 2026\nstare (412)\ncloud: 9 words\nbound 2 left\nmound',
    'words alone, among chat': 'Wordle 1,234 4/6\nTough!\nStare → Cloud → Bound → Mound\nWhat about you?',
    'words alone, with remarks': 'stare\ncloud - not my best\nbound (or found?)\nmound',
    'words alone, under a name': 'Alice  9:41\nWordle 1,234 4/6\nstare\ncloud\nbound\nmound\nPhew',
    'words alone, under a heading': 'Words\nstare cloud bound mound\nYikes',
    'words alone, as a phone types them': 'Stare\ncloud\nbound\nmound',
    'words alone, above a remark': `${WORDS.join('\n')}\ntough today\ngreat game`,
    'words alone, the last named as the answer': 'Wordle 1,234 4/6\nstare cloud bound\nAnswer: mound',
    'a remark that seems to name the answer': `${beside}\nThe word was tough!`,
    "Sidle's summary with scores by row": `Sidle review: 4/6\n${lines((squares) => `${squares} skill 90, luck 4`)}\nOverall skill 90, luck 4\n${WORDS}`,
    "a terminal's colour codes": '\x1b[1;32mstare cloud bound mound\x1b[0m',
    'words alone, in a sentence': 'I went STARE, CLOUD, then BOUND before MOUND today',
    'words after a sentence': 'Got it in 4 today! stare cloud bound mound',
    'words after a sentence with no stop': 'got it in 4 today stare cloud bound mound',
    'words after five-letter chat': 'Tough today! Stare cloud bound mound',
    'words between two sentences': 'Not my best. STARE, CLOUD, BOUND, MOUND. See you tomorrow!',
    'words before a remark': 'stare cloud bound mound - could have been worse',
    'words before a remark with no stop': 'stare cloud bound mound tough one today',
    'words before five-letter chat': 'stare cloud bound mound (lucky guess)',
    'words before a remark with a near miss': 'stare cloud bound mound! Tough word today.',
    'words before an emoji and chat': 'stare cloud bound mound 😅 never again',
    'words before an exclamation': 'stare cloud bound mound. Phew!',
    'words before a comma and a remark': 'stare, cloud, bound, mound, that was close',
    'words that go on in a second sentence': 'stare cloud bound. Then mound!',
    'words before the answer': 'stare cloud bound mound The answer was mound, of all things',
    'words before a remark that seems to name the answer': 'stare cloud bound mound. The word was tough!',
    'a grid, and its words beside a sentence': `${grid}\nWhat a day! stare cloud bound mound`,
    "the Discord app's status": `Wordle 1899 4/6\n31.8.2026\n\nThe word is mound\n\n${lines((squares, word) =>
      [...squares]
        .map(
          (square, i) => `:${word[i].toLowerCase()}${{ '🟩': 'green', '🟨': 'yellow' }[square] ?? 'grey'}:`,
        )
        .join(''),
    )}`,
    'a clone beside the daily game': `Wordle 1,234 4/6\n${beside}\nBirdle 22 1/6\n🟩🟩🟩🟩🟩🟩`,
    'words alone, in full-width letters': 'ＳＴＡＲＥ cloud bound mound',
  }),
)('reads %s', (_, text) => expect(read(text)).toBe(WON));

test.each([
  ['Wordle 1,234 4/6*', '2024-11-04', true],
  ['Wordle 1.234 4/6', '2024-11-04', false],
  ['Wordle 1\u202f234 4/6*', '2024-11-04', true],
  ['Wordle 1’234 4/6\\*', '2024-11-04', true],
  ['#Wordle1234 4/6', '2024-11-04', false],
  ['**Wordle #1,234 4/6**', '2024-11-04', false],
  ['**Wordle 1,234 4/6***', '2024-11-04', true],
  ['Wordle 1,000 🎉 4/6*', '2024-03-15', true],
  ['Archive June 19, 2021\nWordle 0 4/6', '2021-06-19', false],
  ['My Wordle 620 4/6', '2023-03-01', false],
  ['Alice Wordle 1,234 4/6', '2024-11-04', false],
  ['Wordle 620', '2023-03-01', undefined],
  ['Scoredle 4/6*', undefined, true],
  ['Wordle 2026-03-01', undefined, undefined],
  ['My Wordle today', undefined, undefined],
])('the share line %j gives the date and hard mode', (line, date, hard) => {
  const game = readGame(`${line}\n${beside}`);
  expect([game.date, game.hard, game.words.length]).toEqual([date, hard, 4]);
});

const SIX = 'stare bound found hound pound wound';
const LOST = 'stare=xxxxx bound=xgggg found=xgggg hound=xgggg pound=xgggg wound=xgggg';
const LOST_GRID = `Wordle 1,234 X/6\n⬛⬛⬛⬛⬛${'\n⬛🟩🟩🟩🟩'.repeat(5)}`;

test.each([
  `${SIX} mound`,
  `Wordle 1,234 X/6\n${SIX}\nThe answer was ||MOUND||.`,
  `${SIX}\nAnswer: mound`,
  `${SIX} The answer was mound`,
  `${SIX}. Today's answer is MOUND! Ugh`,
  `Ugh lost my streak. ${SIX}. It was MOUND`,
  `${SIX}\nit was mound!`,
  `${LOST_GRID}\n${SIX}`,
  `${LOST_GRID}\n${SIX} mound`,
])('reads the lost game %j', (text) => expect(read(text)).toBe(LOST));

const OTHER_LENGTHS = [
  'tale rind bind kind',
  'planet stream silver sliver',
  'strange monster moisten mistake',
];

describe.each(OTHER_LENGTHS)('the game %s', (list) => {
  const words = list.split(' ');
  const rows = words.map((word) => rowFor(word, words[3]));
  const squares = rows.map(({ colours }) => toSquares(colours));
  const digits = (colours) => colours.replace(/./g, (colour) => 'xyg'.indexOf(colour));
  test.each([
    list,
    words.join('\n').toUpperCase(),
    `Got it in 4! ${list}`,
    rows.map(rowToString).join(' '),
    rows.map(({ word, colours }) => `${word} ${colours}`).join('\n'),
    rows.map(({ word, colours }) => `${word}: ${digits(colours)}`).join('\n'),
    words.map((word, i) => `${[...squares[i]].join(' ')} ${word.toUpperCase()}`).join('\n'),
    `Wordle puzzle created by Sarah 4/6\n\n${squares.join('\n')}\nLucky guess\n${list}`,
    `Wordle 22 4/6${squares.join('')}${list}`,
  ])('is a custom one with no date, read from %j', (text) => {
    const game = readGame(text);
    expect([rowsOf(game), game.custom, game.date]).toEqual([rows, words[0].length, undefined]);
  });
});

test.each([
  'Wordle puzzle created by Sarah 4/6*',
  'Wordle puzzle created by Wordle 22 fan 4/6*',
  'Not Wordle 22 4/6*',
  'not wordle #1,234 4/6*',
  'Bird Wordle 22 4/6*',
  'Wordle Unlimited 22 4/6*',
  'Wordle (ES) #22 4/6*',
  'Birdle 22 4/6*',
])('the share line %j is not of the daily game', (line) => {
  expect(readGame(`${line}\n${grid}\n${WORDS.join(' ')}`)).toEqual({
    custom: 5,
    score: 4,
    hard: true,
    grid: WON.split(' ').map((row) => row.slice(6)),
    words: WORDS.map((word) => word.toLowerCase()),
  });
});

test.each([
  'this game went well',
  'Very nice work team',
  'Thanks friend',
  'good luck',
  'I never think about those things',
  'Three small birds sang all day. They were fine.',
  'See you in June 2021',
  'Connections\nPuzzle #12\n🟨🟨🟨🟨\n🟪🟪🟪🟪\n🟩🟩🟩🟩',
  'I began with stare but went on to cloud bound mound',
])('takes no game from %j', (text) => expect(() => readGame(text)).toThrow(InputError));

test('a named answer colours words that do not end in it, and completes a winning row', () => {
  expect(read('stare bound', 'mound')).toBe('stare=xxxxx bound=xgggg');
  expect(read(beside.replace('MOUND', ''), 'mound')).toBe(WON);
});

test.each(
  [1, 2, 3, 4].flatMap((rows) =>
    ['Lucky guess', 'Sarah', 'Sarah Jones 😅', 'great start\nPeter: tough today'].map((remark) => [
      rows,
      remark,
    ]),
  ),
)('a grid of %i rows above %j has no words', (rows, remark) => {
  const game = readGame(`Alice\nWordle 1,234 ${rows}/6\n\n${GRID.slice(-rows).join('\n')}\n${remark}`);
  expect([game.grid.length, game.words]).toEqual([rows, []]);
});

test('words that look like a remark count when the colours bear them out', () => {
  expect(read(`${GRID.slice(2).join('\n')}\nBound mound`)).toBe('bound=xgggg mound=ggggg');
});

test.each(['crane mound\nlucky guess', 'Crane mound. Lucky guess!', 'super lucky\ncrane\nmound'])(
  'a game of two words is told from the chat in %j',
  (text) => expect(readGame(text).words).toEqual(['crane', 'mound']),
);

test.each(['about after', 'crane cloud\nthere these', 'crane dowry worry\nsorry', 'crane tried fried'])(
  'the guesses %j are no chat',
  (text) => expect(readGame(text).words).toEqual(text.split(/\s/)),
);

test('a game in progress is read as it stands', () => {
  expect(read('⬛⬛⬛⬛⬛\n⬛🟩🟩🟩🟩\nstare bound')).toBe('stare=xxxxx bound=xgggg');
});

test('guesses that are also labels stay guesses', () => {
  expect(read('⬛⬛⬛⬛⬛ SKILL 412\n⬛🟨⬛⬛⬛ GUESS 9')).toBe('skill=xxxxx guess=xyxxx');
  expect(readGame('words\nscore\nmarch\nguess').words).toEqual(['words', 'score', 'march', 'guess']);
});

test.each([
  ['', 'There is no game here'],
  ['What a day', '"What a day" holds no game'],
  [`Wordle 1,234 4/6\n${grid}\n\nWordleBot\nSkill 93/99\nTough`, 'This grid has no words'],
  [`${grid}\nstare cloud mound`, 'The grid has 4 rows, but the text has 3 words'],
  ['stare=xxxxx\nbound\nmound', 'The grid has 1 row, but the text has 3 words'],
  [beside.replace('CLOUD', 'CLOD'), 'Row 2 has squares, but no word'],
  [beside.replace('⬛⬛🟨🟨🟩', '⬛🟨🟨🟩'), 'Row 2 has 4 squares'],
  [beside.replace('CLOUD', 'COULD'), 'row 2, COULD, would be xggxg and not xxyyg'],
  [`${grid}\nstare bound cloud mound`, /row 2, BOUND.*row 3, CLOUD/],
  [`${grid}\nI tried stare, then cloud, which left bound or mound.`, 'This grid has no words'],
  ['Got it! stare clod bound mound', '"clod" is not a word'],
  ['planet\nstrem\nsilver\nsliver', '"strem" is not a word of six'],
  ['stare clod bound mound', '"clod" is not a word'],
  ['stare cloud bound\nmoun', '"moun" is not a word'],
  ['stare\nclouds\nmound', '"clouds" is not a word'],
  ['stare cl0ud bound mound', '"cl0ud" is not a word'],
  ['stare cloud écrou mound', '"écrou" is not a word'],
  ['stare ⬛⬛⬛⬛', 'Row 1 has 4 squares, but a row has five'],
  ['stare=xxxxx cloud=xxyy', 'has 4'],
  [`Wordle 1,234 X/6\n${SIX}`, 'without the answer'],
  ['Wordle 1,234 4/6\nstare cloud bound', 'The share line says 4/6'],
  [`Wordle 1,234 5/6\n${beside}`, 'The share line says 5/6, but the grid has 4 rows'],
  [`${SIX} round mound`, 'at most six rows'],
  [`${beside}\n${beside}`, 'Paste one game at a time'],
  [`Wordle 1,234 4/6\n${beside}\nWordle 1,235 4/6\n${beside}`, 'This holds 2 games'],
  ['{"boardState":["stare","mound",""],"solution":"mound","hardMode":false}', 'This is saved data'],
  ['I played stare, clod and mound', '"clod" is not a word'],
  ['stare '.repeat(4000), 'at most 20,000 characters'],
])('refuses %j', (text, message) => {
  expect(() => read(text)).toThrow(InputError);
  expect(() => read(text)).toThrow(message);
});
