import { getSystemErrorMap } from 'node:util';
import { InputError } from '../../wordle/input-error.ts';

const PLAINER: Record<string, string> = {
  EISDIR: 'it is a folder',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
};

/** Turns the system's refusal into a message that names the file; other errors pass as they are. */
export function fileFault(error: unknown, verb: 'read' | 'write', file: string): unknown {
  const { errno, code = '' } = error as NodeJS.ErrnoException;
  if (errno === undefined) return error;
  const cause = PLAINER[code] ?? getSystemErrorMap().get(errno)?.[1] ?? code;
  return new InputError(`Cannot ${verb} ${file}: ${cause}`);
}
