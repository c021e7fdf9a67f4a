import { cuss } from 'cuss';
import { Company } from './company.ts';
import { everydayScore, type Reading } from './everyday.ts';
import { inflectionsOf } from './forms.ts';
import type { Synset, WordNet } from './wordnet.ts';

const OFFENSIVE_USAGE = /slur|obscenity|disparagement|derogation/;
const OFFENSIVE_DEFINITION = new RegExp(
  [
    'offensive (term|name|word|slang)|derogatory|disparaging (term|name)|pejorative|slur\\b|(obscene|vulgar) (term|word|slang)',
    'slang (term|word)s? for|street names? for|terms? of (abuse|contempt)',
    'sexual(ly)? (intercourse|act|attract|arous|desire|stimul|relation|promisc|partner)|have sex|sex with|masturbat|orgasm',
    'prostitut|homosexual|effeminate|promiscuous|slovenly woman|(ugly|unattractive|unpleasant|immoral)[a-z ]* (woman|girl)',
    'retard(ed|ation)|subnormal intelligence|negro|\\bBlack (person|man|woman)|gypsy|buttocks of',
    'erotic|sexual behavior|adulter(er|ess)|informal terms for a (\\(young\\) )?woman|female body|bosomy|large bosom',
    'dismissive term|seductive|indulged by rich|disabled in the|contrasted with a Jew|sexual (gratif|improp)|mated sexually',
    'Moslem|the Orient|unsuitable feminine|feeble old woman|whores|\\blewd|sex organ|sexual powers|dancing girls|voluptuous|worthless[a-z ]* fellow|^a jerk',
    '(stupid|fat|deaf|silly|incompetent)[a-z ]* (person|fool)|regarded as (eccentric|contemptible)|and American Indian ancestry',
  ].join('|'),
  'i',
);

/** Chooses the sense of each word that a player would think of first. */
export class SenseChooser {
  readonly #company: Company;

  /** `levelOf` gives a word's SCOWL level. */
  constructor(
    readonly wordNet: WordNet,
    readonly levelOf: (word: string) => number,
  ) {
    this.#company = new Company(wordNet);
  }

  #usages({ pointers }: Synset): string {
    return pointers.flatMap((to) => (to.symbol === ';u' ? this.wordNet.synset(to).words : [])).join(' ');
  }

  #isShown({ synset }: Reading): boolean {
    const isName = synset.pointers.some(({ symbol }) => symbol === '@i');
    const isCrude = synset.words.filter((word) => cuss[word] === 2).length > 2;
    const isSlur = /gypsy|midget|mammy|retard/i.test(synset.words[0]);
    const offends =
      OFFENSIVE_USAGE.test(this.#usages(synset)) || OFFENSIVE_DEFINITION.test(synset.definition);
    return !isName && !isCrude && !isSlur && !offends;
  }

  #readingsOf(word: string): Reading[] {
    // OWNER and LAYER only look like comparatives: a true one has a superlative.
    const inflections = inflectionsOf(word).filter(
      ({ form }) => form !== 'comparative' || this.levelOf(word.replace(/r$/, 'st')) <= 70,
    );
    return [undefined, ...inflections].flatMap((inflection) =>
      this.wordNet
        .sensesOf(inflection?.base ?? word)
        .filter(({ part }) => !inflection || inflection.part === part)
        .map((sense) => ({ sense, synset: this.wordNet.synset(sense), inflection })),
    );
  }

  /** The word's readings that may be shown. */
  shown(word: string): Reading[] {
    return this.#readingsOf(word).filter((reading) => this.#isShown(reading));
  }

  /** Those readings, the most everyday first. */
  ranked(word: string): Reading[] {
    const readings = this.shown(word);
    if (readings.length < 2) return readings;
    const fits = readings.map(({ sense }) => this.#company.fit(sense));
    const bestFit = Math.max(...fits, 0.5);
    const score = (reading: Reading, i: number): number =>
      everydayScore({ word, readings, company: fits[i] / bestFit, levelOf: this.levelOf }, reading);
    return readings
      .map((reading, i) => ({ reading, score: score(reading, i) }))
      .sort((a, b) => b.score - a.score)
      .map(({ reading }) => reading);
  }
}
