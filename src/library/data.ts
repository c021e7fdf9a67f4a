// The library's functions return at once, so it imports the files that the other hosts load on demand.
// A length's words are still unpacked only when they are first needed.
import written from '../../data/on-demand/clues.generated.json' with { type: 'json' };
import four from '../../data/on-demand/custom-4.generated.json' with { type: 'json' };
import five from '../../data/on-demand/custom-5.generated.json' with { type: 'json' };
import six from '../../data/on-demand/custom-6.generated.json' with { type: 'json' };
import seven from '../../data/on-demand/custom-7.generated.json' with { type: 'json' };
import { type ClueTable, cluesAmong, type TextTable } from '../coach/meanings.ts';
import type { CustomFile } from '../coach/on-demand.ts';
import { provideCustomData } from '../solver/custom-data.ts';
import { DAILY_LENGTH, WORD_LENGTHS, type WordLength } from '../wordle/word.ts';

const FILES = { 4: four, 5: five, 6: six, 7: seven } as Record<WordLength, CustomFile>;
for (const length of WORD_LENGTHS) provideCustomData(length, FILES[length]);

export function cluesFor(length: WordLength): ClueTable {
  return cluesAmong(length === DAILY_LENGTH ? (written as TextTable) : FILES[length].meanings);
}
