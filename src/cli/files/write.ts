import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../wordle/input-error.ts';
import { fileFault } from './fault.ts';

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

function replaceWhole(path: string, text: string): void {
  const draft = join(dirname(path), `.sidle-${randomUUID()}.tmp`);
  try {
    fs.writeFileSync(draft, text, { flag: 'wx', mode: statOf(path)?.mode, flush: true });
    fs.renameSync(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** The file appears whole or not at all. It is checked again, since it may have appeared during the run. */
export function writeOutput(file: string, text: string, force: boolean): void {
  try {
    const path = checkOutput(file, force);
    if (path) replaceWhole(path, text);
    else fs.writeFileSync(file, text);
  } catch (error) {
    throw fileFault(error, 'write', file);
  }
}
