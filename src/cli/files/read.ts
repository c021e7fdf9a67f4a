import { createReadStream } from 'node:fs';
import { MAX_FILE_BYTES } from '../../formats/limits.ts';
import type { DateOrder } from '../../formats/written-date.ts';
import type { PastAnswer } from '../../wordle/dates.ts';
import { InputError } from '../../wordle/input-error.ts';
import { fileFault } from './fault.ts';

/** Stops just past the limit, which the parsers then refuse, so that an endless pipe ends too. */
async function readBytes(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_FILE_BYTES) break;
    }
  } catch (error) {
    throw fileFault(error, 'read', file);
  }
  return Buffer.concat(chunks);
}

const nameOf = (file: string): string => (file === '-' ? 'standard input' : file);

export async function readWordList(file: string): Promise<string[]> {
  const { parseWordList } = await import('../../formats/word-list.ts');
  return parseWordList(await readBytes(file), nameOf(file));
}

export async function readHistory(file: string, dateOrder?: DateOrder): Promise<PastAnswer[]> {
  const { parseHistory } = await import('../../formats/history.ts');
  const bytes = await readBytes(file);
  try {
    return parseHistory(bytes, nameOf(file), { dateOrder });
  } catch (error) {
    // The parser also serves the options page, so it knows nothing of flags.
    if (error instanceof InputError && error.message.includes('is ambiguous')) {
      error.message += ', or give --date-order dmy or mdy';
    }
    throw error;
  }
}
