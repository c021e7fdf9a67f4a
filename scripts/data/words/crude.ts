import { cuss } from 'cuss';
import { isDailyWord } from '../../../src/wordle/word.ts';

/** What the rule in `crudeWords` catches although its everyday sense is harmless. Model-labelled. */
const INNOCENT = `abuse allay babes balls bongs bungs bungy crack damns demon devil diked dikes dinky doped dopes
  dopey drugs drunk dumbs enema flood gable gross hived hives hobos japed japes jihad kinks loser mafia muffs
  nippy nooks nudes nuked nukes nymph orals paddy pansy pecks pecky pixie pomes pricy scats screw scums sexes
  smack sooty spade spicy spiky spits squad sucks taffy tangs tangy tardy teats tramp traps trots whits whops`;

/** What the rule misses, among them slurs that only the game's longer list has. Model-labelled. */
const MISSED = `abbos bimbo boink coony dyked dykes dykey faggy fanny gimps gimpy gonad homos incel labia lezzy
  mammy pedos sexts spazz spiks wench`;

/**
 * Decent words that are still no words to hand someone as a test: of atrocity and violent death, of grave
 * illness, of the private body, and those that name a faith's or a people's own. Model-labelled.
 */
const GRIM = `abort abuse allah aryan bombs bosom burka burqa busty enema fatwa fetal fetus gulag harem
  hijab islam jewie jihad kills koran lubed lubes maims massa naked nazis niqab noose nudes nudie nuked
  nukes orals ovary panty pubis quran sexes shoah teats tumor tushy urine uteri wombs`;

export const GRIM_WORDS = GRIM.split(/\s+/);

const ENDINGS = ['s', 'es', 'd', 'ed', 'y'];

/**
 * Words that nobody should be told to type: those that `cuss` rates 1 or 2, and their `known` inflections.
 */
export function crudeWords(known: ReadonlySet<string>): string[] {
  const forms = Object.keys(cuss)
    .filter((stem) => cuss[stem] >= 1)
    .flatMap((stem) => [
      stem,
      ...[...ENDINGS, `${stem.at(-1)}y`].map((ending) => stem + ending).filter((word) => known.has(word)),
    ]);
  const innocent = new Set(INNOCENT.split(/\s+/));
  return [...new Set([...forms, ...MISSED.split(/\s+/)])].filter(
    (word) => isDailyWord(word) && !innocent.has(word),
  );
}
