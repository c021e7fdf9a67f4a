import { statSync } from 'node:fs';
import { fetchArchive, monthRanges } from '../archive/archive.ts';
import { type FaultKind, pacedGet, SiteFault } from '../archive/get.ts';
import { type PastAnswersRead, pastAnswersToCsv } from '../formats/past-answers.ts';
import type { DateOrder } from '../formats/written-date.ts';
import { counted, whole } from '../wording/numbers.ts';
import { addDays, byDate, datesFrom, FIRST_PUZZLE_DATE, localDate, stillUndated } from '../wordle/dates.ts';
import { InputError } from '../wordle/input-error.ts';
import { checkOutputs, readBytes, readPastAnswers, writeOutput } from './files.ts';
import { interruptible } from './progress.ts';
import { warn } from './text/terminal.ts';

const FAULTS: Record<FaultKind, string> = {
  refused: 'refused the request',
  busy: 'is busy or down',
  offline: 'cannot be reached',
  changed: 'gave a reply that Sidle cannot read',
};

interface FetchFlags {
  origin: string;
  force?: boolean;
  dateOrder?: DateOrder;
}

/** What a file to update has already. One that writing would take anything from needs `--force`. */
async function readOwnFile(
  file: string,
  { force, dateOrder }: FetchFlags,
): Promise<PastAnswersRead | undefined> {
  if (file === '-') throw new InputError('--fetch cannot update standard input; with no file it prints');
  checkOutputs([file], [], true);
  if (!statSync(file, { throwIfNoEntry: false })?.size) return undefined;
  const read = await readPastAnswers(file, dateOrder);
  const written = new Set(pastAnswersToCsv(read.dated, read.undated).split('\n'));
  const lines = new TextDecoder().decode(await readBytes(file)).split(/\r\n?|\n/);
  const other = lines.findIndex((line) => !written.has(line.trim()));
  if (other < 0 || force) return read;
  throw new InputError(
    `Line ${other + 1} of ${file} is not as Sidle writes it; add --force to rewrite the file as number,date,answer`,
  );
}

/** The answers up to yesterday. A file is asked only for what it lacks, and is saved after each reply. */
export async function fetchAnswers(file: string | undefined, flags: FetchFlags): Promise<PastAnswersRead> {
  const own = file ? await readOwnFile(file, flags) : undefined;
  const read: PastAnswersRead = { dated: [], undated: [], ...own, skipped: [], warnings: [] };
  const today = localDate();
  const lacking = new Set(datesFrom(FIRST_PUZZLE_DATE, addDays(today, -1)));
  for (const { date } of read.dated) lacking.delete(date);
  const [wanted, get] = [lacking.size, pacedGet(flags.origin)];
  const added = (): string => counted(wanted - lacking.size, 'answer');

  async function fetchAll(): Promise<void> {
    for (const range of monthRanges(lacking, (date) => date >= today)) {
      for (const { date, answer } of await fetchArchive(get, range))
        if (lacking.delete(date)) read.dated.push({ date, answer });
      read.dated.sort(byDate);
      read.undated = stillUndated(read.undated, read.dated);
      if (file) writeOutput(file, pastAnswersToCsv(read.dated, read.undated), true);
    }
  }

  await interruptible(fetchAll, () => `Fetched ${added()} of ${whole(wanted)}`).catch((error) => {
    if (!(error instanceof SiteFault)) throw error;
    const saved =
      file && lacking.size < wanted ? `. ${file} has gained ${added()}; run this again for the rest` : '';
    throw new InputError(`${flags.origin} ${FAULTS[error.kind]}${saved}`);
  });
  if (file) warn(wanted > 0 ? `Added ${added()} to ${file}` : `${file} is up to date`);
  if (lacking.size > 0) warn(`The site gave no answer for ${counted(lacking.size, 'day')}`);
  return read;
}
