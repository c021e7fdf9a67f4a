import type { PartOfSpeech } from './wordnet.ts';

/** A definition longer than this is cut at a joint, where it has one. */
const COMFORTABLE = 90;
/** A cut leaves at least this much, and a first clause shorter than this takes the second with it. */
const SHORTEST = 32;

/** Where a definition can end and still be whole, the cleanest kind of joint first. */
const JOINTS = [
  /,? (especially|usually|often|typically|esp\.|e\.g\.|such as|as (in|by|for|when|if)|including|but) |: | -- /g,
  /,? (and )?(used|having|characterized|consisting|containing|formerly|found|native|widely|bearing|designed) /g,
  /,? (that|which|who|whose|where|when|so that|in order to) /g,
];

/** Words that a definition cannot end on. */
const DANGLING =
  /\b(a|an|the|and|or|of|to|in|on|by|at|as|is|are|be|so|such|that|which|who|with|for|from|through|used|made|having|show|either.*|\w+(ly|ed|ing))$/;

function shortened(clause: string): string {
  if (clause.length <= COMFORTABLE) return clause;
  for (const joint of JOINTS) {
    const starts = [...clause.matchAll(joint)].map(({ index }) => clause.slice(0, index));
    const fits = starts.filter(({ length }) => length >= SHORTEST + 12 && length <= COMFORTABLE + 15);
    const cut = fits.findLast((start) => !DANGLING.test(start) && !/\([^)]*$/.test(start));
    if (cut) return cut;
  }
  return clause;
}

/** An aside that only gives an example or a field. */
const EXAMPLE = /^(as|e\.g|i\.e|or|and|usually|especially|often|used|such|of|in|on|for|with|by|from)\b/;

/** Takes out asides, but keeps one that says what is described, "(of food)", or what a verb acts on. */
function withoutAsides(definition: string, part: PartOfSpeech): string {
  const isObject = (aside: string, start: number): boolean =>
    part === 'verb' && start > 0 && aside.length <= 32 && !EXAMPLE.test(aside);
  const subject = /^\((?:used |especially |usually )*(of [^()]{1,30})\) */.exec(definition);
  const bare = definition.replace(/ *\(((?:[^()]|\([^()]*\))*)(?:\)|$)/g, (whole, aside, start) =>
    isObject(aside, start) ? whole : '',
  );
  return `${subject ? `(${subject[1]}) ` : ''}${bare.trim()}`;
}

/** A clause that only qualifies its neighbour, such as "especially of leaves" or "as of a flag". */
const QUALIFIER =
  /^(especially|primarily|chiefly|used (of|especially|in combination)|often (used|followed)|as (of|in|with|when)|of (a|an|the)? ?\w+$|of \w+ in |usually used in|in the case|e\.g|i\.e|etc|see |compare|contrast|-)/;

function clausesOf(definition: string, part: PartOfSpeech): string[] {
  const clauses = withoutAsides(definition, part)
    .replace(/`([^']*)'/g, '$1')
    .replace(/\bany of (?:various|several|numerous|many|a number of) /, 'any of several ')
    .replace(
      / (?:of|in|belonging to|constituting) (?:the |especially )?(?:sub)?(?:genus|genera|family|order) [A-Z]\w+(?:,? (?:and |or )?[A-Z]\w+)*/g,
      '',
    )
    .replace(/^of or (?:in or )?(?:relating|pertaining) to /, 'relating to ')
    .replace(/\b(\w+) \1\b/g, '$1')
    .replace(/^(euphemisms?|informal terms?) for /, '')
    .replace(/\bEskimo\b/, 'Inuit')
    .replace(/ +-- +/g, '; ')
    .split(/ *; */)
    .map((clause) => clause.replace(/^[:, ]+|[:,. ]+$/g, '').replace(/ +/g, ' '))
    .filter(Boolean);
  const telling = clauses.filter((clause) => !QUALIFIER.test(clause));
  return telling.length > 0 ? telling : clauses;
}

/** What is left of a definition that only remarks on a word, or that broke off where a quotation began. */
const FRAGMENT = /^(used|either|usually \w+$|interchangeable|(a )?quantifier)|\b(a|an|the|and|or|by)$/;

/** WordNet's definition as one short line, unless that would not read as a whole meaning. */
export function plainDefinition(definition: string, part: PartOfSpeech): string | undefined {
  const [first = '', second] = clausesOf(definition, part);
  const both = `${first}; ${second}`;
  const text = second && first.length < SHORTEST + 12 && both.length <= COMFORTABLE ? both : shortened(first);
  if (text === '' || FRAGMENT.test(text)) return undefined;
  return part === 'verb' ? text.replace(/^(\(.*?\) )?(?:to )?/, '$1to ') : text;
}

/** Words too common to give anything away by being part of another, as THE is of THEORY. */
const PARTICLES = new Set('the and for are not has was one who any its her his that with'.split(' '));

/** Whether a definition can be a clue: it is short, and no word in it is part of the word or shares its root. */
export function isFairClue(definition: string, word: string): boolean {
  const stem = word.replace(/(e|y|ly|er|al|ish|ful|ity|ion|ive|ous|en)$/, (ending) =>
    word.length - ending.length >= 3 ? '' : ending,
  );
  const roots = [
    stem,
    stem.replace(/(.)\1$/, '$1'),
    ...[...word.slice(3)].map((_, i) => word.slice(i, i + 4)),
  ];
  const tells = (other: string): boolean =>
    roots.some((root) => other.startsWith(root)) ||
    other.includes(word) ||
    (other.length >= 3 && !PARTICLES.has(other) && word.includes(other));
  return (
    definition.length <= COMFORTABLE &&
    !definition
      .toLowerCase()
      .split(/[^a-z]+/)
      .some(tells)
  );
}
