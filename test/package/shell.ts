import { execFile } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Installing and building take a while on a busy machine. */
export const SLOW = 900_000;

/** Without what npm and Vitest add, which would lend this checkout's tools to a broken package. */
function plainEnvironment() {
  const added =
    /^(npm_(package|lifecycle|config_local_prefix)|VITEST|GIT_|(NODE_ENV|TEST|MODE|DEV|PROD|SSR|BASE_URL)$)/;
  const kept = Object.entries(process.env).filter(([name]) => !added.test(name));
  const path = (process.env.PATH ?? '').split(delimiter).filter((each) => !/node_modules.\.bin$/.test(each));
  return {
    ...Object.fromEntries(kept),
    PATH: path.join(delimiter),
    npm_config_prefer_offline: 'true',
    NO_UPDATE_NOTIFIER: '1',
    FORCE_COLOR: '0',
  };
}

/** Runs a command as a user's shell would, and gives what it printed. */
export async function shell(cwd: string, command: string, ...args: string[]): Promise<string> {
  const options = { cwd, env: plainEnvironment(), maxBuffer: 2 ** 26, shell: process.platform === 'win32' };
  try {
    return (await promisify(execFile)(command, args, options)).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

export function useScratch(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sidle-package-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }), SLOW);
  return folder;
}
