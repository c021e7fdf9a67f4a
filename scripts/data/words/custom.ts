import type { WordFile } from '../../../src/solver/custom-data.ts';
import { crudeWords, GRIM_WORDS, offensiveWords } from './crude.ts';
import { figureDigits } from './figures.ts';
import { frontCoded, spaced } from './files.ts';
import { lookAlikesIn } from './forms.ts';
import { scowlLevels } from './packages.ts';

/** A friend may spell as the British do, so those spellings are known, as the rarest words are. */
const BRITISH_LEVEL = 70;

/** The words of a length that the daily game does not have: SCOWL's, without names and abbreviations. */
export function customWords(length: number): WordFile {
  const levels = scowlLevels();
  for (const word of scowlLevels(['british']).keys()) if (!levels.has(word)) levels.set(word, BRITISH_LEVEL);
  const accepted = [...levels.keys()]
    .filter((word) => word.length === length && /^[a-z]+$/.test(word) && /[aeiouy]/.test(word))
    .sort();
  const crude = crudeWords(new Set(accepted), length);
  const offensive = offensiveWords(length).filter((word) => crude.includes(word));
  const { levels: levelDigits, known } = figureDigits(accepted, levels);
  return {
    accepted: frontCoded(accepted),
    curated: '',
    offensive: spaced(offensive),
    crude: spaced(crude.filter((word) => !offensive.includes(word))),
    grim: spaced(GRIM_WORDS.filter((word) => word.length === length)),
    lookAlikes: spaced(lookAlikesIn(levels, length)),
    levels: levelDigits,
    known,
    suitability: '',
  };
}
