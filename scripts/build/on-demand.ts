import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = 'data/on-demand';
const MEANINGS = join(FOLDER, 'meanings.generated.json');
const CLUES = join(FOLDER, 'clues.generated.json');
const GENERATOR = 'scripts/data/meanings';

/** What the meanings are made from. The lockfile stands for WordNet and the other packages. */
const SOURCES = [
  ...readdirSync(GENERATOR).map((name) => join(GENERATOR, name)),
  ...['src/coach/meanings.ts', 'data/clues.txt', 'data/words.json', 'package-lock.json'],
];

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Generates the clues' and the meanings' tables, unless they are newer than their sources. WordNet's text is never committed. */
export async function buildMeanings(): Promise<void> {
  const builtAt = Math.min(changedAt(CLUES), changedAt(MEANINGS));
  if (SOURCES.every((source) => changedAt(source) < builtAt)) return;
  const { clueTable, meaningTable } = await import('../data/meanings/table.ts');
  const clues = clueTable();
  mkdirSync(FOLDER, { recursive: true });
  // A bundler makes a variable of each top-level key, and AWAIT has a clue.
  writeFileSync(CLUES, JSON.stringify({ clues }));
  writeFileSync(MEANINGS, JSON.stringify(meaningTable(clues)));
}

/** The files that jobs load when they need them: where each is, and where it goes in a build. */
export async function onDemandFiles(): Promise<{ source: string; destination: string }[]> {
  await buildMeanings();
  return readdirSync(FOLDER).map((name) => ({ source: join(FOLDER, name), destination: `data/${name}` }));
}

/** The credit for the meanings, for the notices of a build that has them. */
export function meaningsNotice(): string {
  const { notice } = JSON.parse(readFileSync(MEANINGS, 'utf8'));
  return `The meanings of rarer words are derived from WordNet:\n\n${notice}`;
}
