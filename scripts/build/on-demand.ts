import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LoadData } from '../../src/coach/on-demand.ts';
import { provideCustomData } from '../../src/solver/custom-data.ts';
import { DAILY_LENGTH, WORD_LENGTHS } from '../../src/wordle/word.ts';

const FOLDER = 'data/on-demand';
const MEANINGS = join(FOLDER, 'meanings.generated.json');
const CLUES = join(FOLDER, 'clues.generated.json');
const customPath = (length: number): string => join(FOLDER, `custom-${length}.generated.json`);
const OPENINGS = 'data/custom-openings.json';
const KERNELS = 'src/solver/kernel/binaries.generated.ts';

/** What the files are made from. The lockfile stands for WordNet and the other packages. */
const SOURCES = [
  ...['scripts/data/meanings', 'scripts/data/words'].flatMap((folder) =>
    readdirSync(folder).map((name) => join(folder, name)),
  ),
  ...['src/coach/meanings.ts', 'data/clues.txt', 'data/words.json', 'package-lock.json'],
];

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const isStale = (files: string[], sources: string[]): boolean =>
  Math.min(...files.map(changedAt)) <= Math.max(...sources.map(changedAt));

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

/** Loads a file as a job would, for scripts and tests. */
export const readOnDemand: LoadData = async (name) => readJson(join(FOLDER, name));

/** The clues, the meanings, and each custom length's words. WordNet's text is never committed. */
async function writeWords(): Promise<void> {
  const { clueTable, clueTexts, customMeanings, meaningTable } = await import('../data/meanings/table.ts');
  const { customWords } = await import('../data/words/custom.ts');
  const clues = clueTable();
  const meaningsOf = customMeanings();
  for (const length of WORD_LENGTHS) {
    const words = length === DAILY_LENGTH ? undefined : customWords(length);
    provideCustomData(length, { words, openings: {} });
    writeFileSync(customPath(length), JSON.stringify({ words, meanings: words && meaningsOf(length) }));
  }
  writeFileSync(CLUES, JSON.stringify(clueTexts(clues)));
  writeFileSync(MEANINGS, JSON.stringify(meaningTable(clues)));
}

/** Puts each length's opening table and kernel beside its words, so that one file serves a puzzle. */
async function completeCustomFiles(): Promise<void> {
  const kernels = await import('../../src/solver/kernel/binaries.generated.ts');
  const openings = readJson(OPENINGS);
  for (const length of WORD_LENGTHS) {
    const kernel = length === DAILY_LENGTH ? undefined : kernels[`KERNEL_${length}`];
    const path = customPath(length);
    writeFileSync(path, JSON.stringify({ ...readJson(path), kernel, openings: openings[length] ?? {} }));
  }
}

/** Generates the files that load on demand, unless they are newer than their sources. The kernel is built first. */
export async function buildOnDemand(): Promise<void> {
  const custom = WORD_LENGTHS.map(customPath);
  const needsWords = isStale([CLUES, MEANINGS, ...custom], SOURCES);
  if (needsWords) await writeWords();
  if (needsWords || isStale(custom, [OPENINGS, KERNELS]) || !readJson(custom[0]).openings)
    await completeCustomFiles();
}

/** The files that jobs load when they need them: where each is, and where it goes in a build. */
export async function onDemandFiles(): Promise<{ source: string; destination: string }[]> {
  await buildOnDemand();
  return readdirSync(FOLDER).map((name) => ({ source: join(FOLDER, name), destination: `data/${name}` }));
}

/** The credit for the meanings, for the notices of a build that has them. */
export function meaningsNotice(): string {
  const { notice } = JSON.parse(readFileSync(MEANINGS, 'utf8'));
  return `The meanings of rarer words are derived from WordNet:\n\n${notice}`;
}
