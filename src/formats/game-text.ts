import { addDays, FIRST_PUZZLE_DATE } from '../wordle/dates.ts';
import { DAILY_LENGTH, type WordLength } from '../wordle/word.ts';
import { parseRow, toSquares } from './rows.ts';

/** What a line such as `Wordle 1,234 4/6*` says. */
export interface ShareLine {
  date?: string;
  /** How many rows the win took, or `lost` for `X/6`. */
  score?: number | 'lost';
  hard?: boolean;
  /** As a position's, for a friend's puzzle or a clone. The line itself takes it for five letters, and has no date. */
  custom?: WordLength;
}

/** The text from one share line to the next. What comes before the first has an empty share line. */
export interface Passage {
  share: ShareLine;
  text: string;
}

const SQUARES = /[🟩🟧🟨🟦⬛⬜◼◻◾◽▪▫🔲🔳]/gu;
/** Some players swap the squares for these. Beside real squares they are only decoration. */
const STAND_INS = /[🟢🟠💚🧡🟡🔵💛💙⚫⚪🖤🤍🩶]/gu;
/** Slack's `:large_green_square:`, Discord's `:green_square:`, and a copied picture's "Green square". */
const SQUARE_NAME =
  /:?(?:large[_ -])?(green|orange|yellow|blue|black|white|gr[ae]y)[_ -](?:(?:large|medium|small)[_ -]){0,2}square(?:_button)?:?/gi;
/** A row of the Discord app's `/status`, which has a tile for each letter: `:sgrey::tyellow:`. */
const LETTER_TILES = /(?:<?:[a-z]_?(?:green|yellow|gr[ae]y):(?:\d+>)? ?){4,7}/gi;
const NAMED: Record<string, string> = { green: '🟩', orange: '🟩', yellow: '🟨', blue: '🟨' };

const ENTITIES: Record<string, string> = { gt: '>', lt: '<', amp: '&' };

/** Links, emoji by name, HTML and forum tags, hashtags and mentions. Their letters are never guesses. */
const MARKUP = [
  /(?:https?:\/\/|www\.)\S+|\b[\w-]{1,40}\.(?:com|org|net|io|app)\b\S*/gi,
  /(?<![a-z\d]):[a-z][\w+-]{0,40}:/g,
  /<\/?(?:span|div|p|b|i|em|strong|code|pre|details|summary|spoiler)\b[^<>]{0,200}>/gi,
  /\[\/?(?:spoiler|ispoiler|details|quote|code|color|b|i)(?:[= ][^\]]{0,200})?\]/gi,
  /[#@](?!wordle)[a-z]\w*|\b[ur]\/\w+/gi,
];

/** The names of other puzzles than the daily one, as their share lines have them. */
const OTHER_PUZZLES = [
  /\bwordle puzzle created by\b.{0,60}?(?= [1-6x]\/6|$)|\bnot[ -]wordle(?= #?\d)/gim,
  /\bcustom wordle(?= [1-6x]\/6)/gi, // Sidle's own line for a friend's puzzle
  /\b(?!My|The|Times|Daily|Archive|\w+day|Got|\w+ed\b)\p{Lu}\p{Ll}+[ -]Wordle(?= #?\d+ (?!\d{3}))/gu, // Bird Wordle 22
  /\b(?!Wordle |Scoredle)\p{Lu}\p{L}*dle\d?(?= #?\d+ [1-6X]\/6)/gu, // Taylordle 22 3/6
  /\bWordle (?!Archive|Puzzle|Game|No\b)\(?\p{Lu}\p{L}+\)?(?= #?\d+ [1-6X]\/6)/gu, // Wordle (ES) #22 3/6
];

/** The number may have any country's thousands separator, and milestones add an emoji after it. */
const SHARE_LINE =
  /(\*{0,3})#?\b(other)?(?:wordle|scoredle|sidle review(?: of puzzle)?)(?![a-z])(?:[ #:]{0,4}(?:no\.? ?)?(\d[,.'’٬ ]?\d{3}|\d{1,3})(?![\d/]|[,.-]\d))?(?:[^\p{L}\d\n]{0,8}([1-6x]) ?\/ ?6(\*{0,4}))?/giu;

/** Figures that come with a word which is no guess: "12 words left", WordleBot's "Skill 93/99". */
const FIGURES = [
  /(?<=\d) (?:(?:possible|valid|likely) )?(?:[Ww]ords?|answers?|guesses|solutions?|options?|left|remain(?:s|ing)?)\b(?: left| remain(?:ing)?)?/g,
  /(?:\boverall )?\bskill:? \d+\W{1,3}luck:? \d+(?:\W{1,3}sidle (?:took \d|lost))?/gi,
  /\b[Ww]ords (?:left|remaining)\b/g,
  /\b(?:skill|luck|steps|score):? ?\d+ ?\/ ?\d+/gi,
  /^ ?(?:Skill|Luck|Steps|Score):? \d+|\b(?:March|April|June|July) \d+|\d (?:March|April|June|July)\b/gm,
  /\b(?:guess|row|try|turn) ?#?[1-6] ?[:.)-]|\b[1-6](?:st|nd|rd|th)\b(?: guess)?/gi,
];

/** Colours in letters or digits, standing alone. Digits other than five, such as 2021, are more often a figure. */
const TYPED_COLOURS =
  /(?<![\p{L}\d])(?:[gyxb]{4,7}|[gyxb](?: [gyxb]){3,6}|[012]{5}|[012](?:[ ,][012]){4})(?![\p{L}\d])/giu;
/** Any marks of colours after a word: five of them, or else on a line that holds no more. */
const MARKED_WORD =
  /(?:\b(?=[a-z]{5}\b)|^(?!june|july)(?=\S+ \S+$))([a-z]{4,7})[ :]{1,3}(?=\S{0,6}[gy012])([gyxb012._-]{4,7})(?!\S)/gim;

export const hasSquares = (text: string): boolean => /[🟩🟨⬛]/u.test(text);
const squareNamed = (colour: string): string => NAMED[colour.toLowerCase()] ?? '⬛';

/** Turns typed colours into squares. What is written as WORD=COLOURS must be a row. */
function withTypedColours(text: string): string {
  const spelt = (row: string): string => `${parseRow(row).word} ${toSquares(parseRow(row).colours)}`;
  return text
    .replace(MARKED_WORD, (row, { length }, marks) => (length === marks.length ? spelt(row) : row))
    .replace(TYPED_COLOURS, toSquares)
    .replace(/(?<![\p{L}\d])[\p{L}\d]+ ?= ?[^\s,;"'|]*/gu, spelt);
}

function rowOfTiles(tiles: string): string {
  const parts = [...tiles.toLowerCase().matchAll(/:([a-z])_?([a-z]+):/g)];
  return `${parts.map((part) => part[1]).join('')} ${parts.map((part) => squareNamed(part[2])).join('')} `;
}

/** The text without what chat programs, forums and terminals add, with plain spaces and only the squares 🟩🟨⬛. */
export function plainGameText(pasted: string): string {
  const visible = pasted
    .normalize('NFKC')
    .replace(/\p{Variation_Selector}|\p{Cf}|\p{Cc}\[[\d;]*m|\\(?=[*_>!<|#.-])/gu, '')
    .replace(/&(#?\w{2,6});/g, (_, name) => ENTITIES[name] ?? ' ')
    .replace(/\r\n?|[\u2028\u2029]|<br ?\/?>/gi, '\n')
    .replace(/[^\S\n]+/g, ' ')
    .replace(LETTER_TILES, rowOfTiles)
    .replace(SQUARE_NAME, (_, colour) => squareNamed(colour));
  const bare = MARKUP.reduce((text, markup) => text.replace(markup, ' '), visible);
  // A single square is an ornament, and no sign of a grid.
  const squared = bare.replace(SQUARES, toSquares).replace(/^([^🟩🟨⬛]*)[🟩🟨⬛](?=[^🟩🟨⬛]*$)/u, '$1 ');
  return hasSquares(squared) ? squared : squared.replace(STAND_INS, toSquares);
}

/** The text without its figures, and with spaced-out words ("C R A N E") closed up. */
function withoutFigures(text: string): string {
  const rest = FIGURES.reduce((left, figure) => left.replace(figure, ' '), text);
  return rest.replace(/(?<!\p{L})[a-z](?: [a-z]){3,6}(?!\p{L})/giu, (letters) => letters.replaceAll(' ', ''));
}

function shareLineOf([opening, other, number, score, closing]: string[]): ShareLine {
  const date = number && addDays(FIRST_PUZZLE_DATE, Number(number.replace(/\D/g, '')));
  return {
    ...(other ? { custom: DAILY_LENGTH } : date && { date }),
    // Hard mode's star is the one that closes no bold or italic type.
    ...(score && { score: Number(score) || 'lost', hard: closing.length > opening.length }),
  };
}

/**
 * Cuts plain text at its share lines, and leaves words and squares. The game's name alone, as in "today's Wordle", is
 * just dropped. So is another puzzle's passage beside the daily game's grid.
 */
export function passagesOf(plain: string): Passage[] {
  const named = OTHER_PUZZLES.reduce((rest, name) => rest.replace(name, 'otherwordle'), plain);
  const passages: Passage[] = [{ share: {}, text: '' }];
  // The split gives the text before the first name, and then for each name its five groups and the text after it.
  const parts = named.split(SHARE_LINE);
  for (let i = 0; i < parts.length; i += 6) {
    const share = i > 0 ? shareLineOf(parts.slice(i - 5, i)) : {};
    if (Object.keys(share).length > 0) passages.push({ share, text: '' });
    passages[passages.length - 1].text +=
      `${withoutFigures(hasSquares(plain) ? parts[i] : withTypedColours(parts[i]))} `;
  }
  const daily = passages.filter(({ share }) => !share.custom);
  return daily.slice(1).some(({ text }) => hasSquares(text)) ? daily : passages;
}
