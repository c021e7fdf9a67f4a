import fs, { createReadStream } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import type { LoadData } from '../coach/on-demand.ts';
import { AmbiguousDateError, MAX_FILE_BYTES } from '../formats/faults.ts';
import type { PastAnswersRead } from '../formats/past-answers.ts';
import type { DateOrder } from '../formats/written-date.ts';
import { readPicture } from '../library/picture.ts';
import { MAX_PICTURE_BYTES } from '../picture/limits.ts';
import type { BoardReading } from '../picture/types.ts';
import { counted } from '../wording/numbers.ts';
import { InputError } from '../wordle/input-error.ts';
import type { Position } from '../wordle/position.ts';
import { findShift, shifted } from '../wordle/shift.ts';
import { warn } from './text/terminal.ts';

const PLAINER: Record<string, string> = {
  EISDIR: 'it is a folder',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
};

/** Turns the system's refusal into a message that names the file; other errors pass as they are. */
function fileFault(error: unknown, verb: 'read' | 'write', file: string): unknown {
  const { errno, code = '' } = error as NodeJS.ErrnoException;
  if (errno === undefined) return error;
  const cause = PLAINER[code] ?? getSystemErrorMap().get(errno)?.[1] ?? code;
  return new InputError(`Cannot ${verb} ${file}: ${cause}`);
}

/** Stops just past the limit, which the parsers then refuse, so that an endless pipe ends too. */
export async function readBytes(file: string, limit = MAX_FILE_BYTES): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) break;
    }
  } catch (error) {
    throw fileFault(error, 'read', file);
  }
  return Buffer.concat(chunks);
}

const nameOf = (file: string): string => (file === '-' ? 'standard input' : file);

export async function readWordList(file: string): Promise<string[]> {
  const { parseWordList } = await import('../formats/word-list.ts');
  const { words, warnings } = parseWordList(await readBytes(file), nameOf(file), true);
  for (const warning of warnings) warn(warning);
  return words;
}

/** The games that count in an export or a backup. */
export async function readGames(file: string): Promise<Position[]> {
  const { exportText, MAX_EXPORT_BYTES, parseExport } = await import('../games/read-export.ts');
  const bytes = new Blob([(await readBytes(file, MAX_EXPORT_BYTES)) as Uint8Array<ArrayBuffer>]);
  return parseExport(await exportText(bytes, nameOf(file)), nameOf(file)).games;
}

export async function readPictureFile(file: string): Promise<BoardReading> {
  return readPicture(await readBytes(file, MAX_PICTURE_BYTES), nameOf(file));
}

/** How many unreadable entries are named one by one. */
const MOST_WARNINGS = 5;

/** Warns of the lines that look like entries and could not be read. Without `shift`, a proven one is mended. */
export async function readPastAnswers(
  file: string,
  dateOrder?: DateOrder,
  shift?: number,
): Promise<PastAnswersRead> {
  const { parsePastAnswers } = await import('../formats/past-answers.ts');
  const [bytes, name] = [await readBytes(file), nameOf(file)];
  try {
    const read = parsePastAnswers(bytes, name, dateOrder);
    const faults = read.skipped.filter(({ problem }) => problem);
    for (const { line, problem } of faults.slice(0, MOST_WARNINGS))
      warn(`${name}, line ${line} is skipped: ${problem}`);
    if (faults.length > MOST_WARNINGS)
      warn(`${faults.length} such lines in all; "sidle past-answers --skipped" lists them`);
    for (const warning of read.warnings) warn(warning);
    const found = shift === undefined ? findShift(read, []) : undefined;
    if (found?.matches)
      warn(
        `${name} has the first puzzle's answer ${counted(-found.days, 'day')} late, so its answers are moved earlier`,
      );
    else if (found)
      warn(
        `${name} starts at number 1, but the first puzzle was number 0. If it counts from 1, mend it with "sidle past-answers --shift -1"`,
      );
    return shifted(read, found?.matches ? found.days : (shift ?? 0));
  } catch (error) {
    // The parser also serves the options page, so its message names no flag.
    if (error instanceof AmbiguousDateError) error.message += ', or give --date-order dmy or mdy';
    throw error;
  }
}

const statOf = (file: string): fs.Stats | undefined => fs.statSync(file, { throwIfNoEntry: false });

/** Follows links, so that a link stays a link and two names of one file compare equal. */
function realPath(file: string): string {
  return statOf(file) ? fs.realpathSync(file) : join(fs.realpathSync(dirname(file)), basename(file));
}

const exists = (file: string): InputError =>
  new InputError(`${file} already exists; add --force to overwrite it`);

/** The real path to replace, or undefined for a device or a pipe, which is simply written to. */
function checkOutput(file: string, force: boolean): string | undefined {
  const stats = statOf(file);
  if (stats?.isDirectory() || /[/\\]$/.test(file))
    throw new InputError(`Cannot write ${file}: it is a folder`);
  if (stats && !stats.isFile()) return undefined;
  if (!force && fs.lstatSync(file, { throwIfNoEntry: false })) throw exists(file);
  const path = realPath(file);
  fs.accessSync(dirname(path), fs.constants.W_OK);
  if (stats) fs.accessSync(path, fs.constants.W_OK);
  return path;
}

/** Called before the work starts, so that a long run never ends in a refusal. */
export function checkOutputs(files: readonly string[], inputs: readonly string[], force: boolean): void {
  const read = inputs.filter((file) => statOf(file)?.isFile()).map(realPath);
  const written = new Set<string>();
  for (const file of files) {
    try {
      if (statOf(file)?.isFile() && read.includes(realPath(file))) {
        throw new InputError(`${file} is an input of this command, so it cannot be an output`);
      }
      const path = checkOutput(file, force);
      if (path && written.has(path)) throw new InputError(`${file} is named for two outputs`);
      if (path) written.add(path);
    } catch (error) {
      throw fileFault(error, 'write', file);
    }
  }
}

/** The file appears whole or not at all. It is checked again, since it may have appeared during the run. */
export function writeOutput(file: string, text: string, force: boolean): void {
  try {
    const path = checkOutput(file, force);
    if (path) writeFileAtomic.sync(path, text);
    else fs.writeFileSync(file, text);
  } catch (error) {
    throw fileFault(error, 'write', file);
  }
}

/** The build makes a chunk of each file, which only the commands that need it read. */
export const loadData: LoadData = async (name) =>
  (await import(`../../data/on-demand/${name.replace(/\.json$/, '')}.json`)).default;
