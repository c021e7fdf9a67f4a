import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';

export interface Wanted {
  name: string;
  /** An environment variable that may give the browser's path. */
  variable: string;
  debianPackages: string[];
  /** Left out for a browser that Playwright's download cannot stand in for. */
  playwrightName?: string;
  /** Where it may be, best first. Asked again after each installation. */
  places(): string[];
  works(path: string): boolean | Promise<boolean>;
}

/** The parts of the machine that getting a browser depends on. */
export interface Machine {
  root: boolean;
  apt: boolean;
  run(command: string, ...args: string[]): boolean;
}

export function onPath(...commands: string[]): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return commands.flatMap((command) => folders.map((folder) => join(folder, command)));
}

const THIS_MACHINE: Machine = {
  root: process.getuid?.() === 0,
  apt: onPath('apt-get').some(existsSync),
  run(command, ...args) {
    console.error(`> ${command} ${args.join(' ')}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    return spawnSync(command, args, { stdio: ['ignore', 2, 2], env }).status === 0;
  },
};

function playwrightCli(): string {
  return join(dirname(createRequire(import.meta.url).resolve('playwright-core/package.json')), 'cli.js');
}

/** The path of a browser that works: an installed one, else Debian's package, else Playwright's download. */
export async function obtain(wanted: Wanted, machine: Machine = THIS_MACHINE): Promise<string> {
  const { name, variable, debianPackages, playwrightName } = wanted;
  const given = process.env[variable];
  if (given && existsSync(given)) return given;
  if (given) throw new Error(`${variable} names ${given}, which does not exist`);

  const installed = async (): Promise<string | undefined> => {
    for (const path of new Set(wanted.places()))
      if (existsSync(path) && (await wanted.works(path))) return path;
    return undefined;
  };
  let path = await installed();
  if (!path && machine.root && machine.apt) {
    // A fresh machine has no package lists. If one source fails to update, the others may still do.
    machine.run('apt-get', 'update', '-qq');
    machine.run(
      'apt-get',
      'install',
      '-y',
      '-qq',
      '--no-install-recommends',
      ...debianPackages,
      'fonts-liberation',
    );
    path = await installed();
  }
  if (!path && playwrightName && machine.run(process.execPath, playwrightCli(), 'install', playwrightName))
    path = await installed();
  if (path) return path;
  const byApt = `sudo apt-get update && sudo apt-get install -y ${debianPackages.join(' ')}`;
  const [where, line] =
    machine.apt || !playwrightName
      ? [machine.apt ? '' : ' on Debian or Ubuntu', byApt]
      : ['', `npx playwright-core install --with-deps ${playwrightName}`];
  throw new Error(
    `Sidle needs ${name} and could not get it. Set ${variable} to its path, or run${where}:\n\n  ${line}\n`,
  );
}
