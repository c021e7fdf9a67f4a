/** What words mean. The table is generated from WordNet by `scripts/data/meanings/`. */
export interface MeaningTable {
  /** WordNet's licence, which must go with every copy. */
  notice: string;
  /** A line for each word, as `tableLine` writes it. One string takes a fraction of a map's memory. */
  lines: string;
}

const PARTS = ['noun', 'verb', 'adjective', 'adverb'] as const;

export type PartOfSpeech = (typeof PARTS)[number];

/** How each inflected form is named, before "of". */
const FORMS = {
  plural: 'the plural',
  present: 'the present tense',
  past: 'the past tense',
  participle: 'the past participle',
  ing: 'the -ing form',
  comparative: 'the comparative',
  superlative: 'the superlative',
};

export type Form = keyof typeof FORMS;

const FORM_NAMES = Object.keys(FORMS) as Form[];

export interface DictionaryLine {
  word: string;
  part: PartOfSpeech;
  /** For a word that is a form of another, which `text` then defines. */
  inflection?: { form: Form; base: string };
  /** The definition, with braces around each word that would give this one away. */
  text: string;
  /** The definition would puzzle a player who had to find the word from it. */
  poorClue?: boolean;
}

/** A word's meaning, for someone who has the word in front of them. */
export interface Meaning {
  /** Such as "noun" or "the plural of LAKE". */
  grammar: string;
  text: string;
}

export function tableLine({ word, part, inflection, text, poorClue }: DictionaryLine): string {
  const form = inflection ? FORM_NAMES.indexOf(inflection.form) + inflection.base : '';
  return `\n${word}${PARTS.indexOf(part)}${Number(poorClue === true)}${form} ${text}`;
}

export function entryFor({ lines }: MeaningTable, word: string): DictionaryLine | undefined {
  const start = lines.indexOf(`\n${word}`);
  const line = /\n([a-z]+)(\d)(\d)(?:(\d)([a-z]+))? (.*)/y;
  line.lastIndex = start;
  const [, found, part, poorClue, form, base, text] = (start >= 0 && line.exec(lines)) || [];
  if (found !== word) return undefined;
  return {
    word,
    part: PARTS[Number(part)],
    ...(base && { inflection: { form: FORM_NAMES[Number(form)], base } }),
    text,
    poorClue: poorClue === '1',
  };
}

export function meaningOf(table: MeaningTable, word: string): Meaning | undefined {
  const entry = entryFor(table, word);
  if (!entry) return undefined;
  const { part, inflection, text } = entry;
  return {
    grammar: inflection ? `${FORMS[inflection.form]} of ${inflection.base.toUpperCase()}` : part,
    text: text.replace(/[{}]/g, ''),
  };
}

/** What kind of word a clue is to. The definition is of the base, so a clue names the form to put it in. */
function kindOf({ part, inflection }: DictionaryLine): string {
  const article = part.startsWith('a') ? 'an' : 'a';
  return `${inflection ? `${FORMS[inflection.form]} of ` : ''}${article} ${part}`;
}

/** A sentence that describes the word, with blanks where its definition would show it. */
export function crosswordClue(table: MeaningTable, word: string): string | undefined {
  const entry = entryFor(table, word);
  if (!entry) return undefined;
  const stop = /[.!?]$/.test(entry.text) ? '' : '.';
  return `One word that fits is ${kindOf(entry)}: ${entry.text.replace(/\{.*?\}/g, '___')}${stop}`;
}
