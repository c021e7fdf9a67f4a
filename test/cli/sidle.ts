import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { text as textOf } from 'node:stream/consumers';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import manifest from '../../package.json';

const BIN = fileURLToPath(new URL(`../../${manifest.bin.sidle}`, import.meta.url));

interface Setting {
  input?: string | Buffer;
  /** Gives the command a process of its own, with these variables added. */
  env?: Record<string, string>;
}

const argumentsIn = (line: string) => line.split(' ').filter(Boolean);

/** Node's own `import`. Vitest's would rewrite the build, which then runs several times slower. */
const importAsItIs = createRequire(import.meta.url)('./import.cjs');

/** Runs the built command line in this process, which saves loading the solver and warming it up each time. */
async function runHere(line: string, folder: string, input: string | Buffer = '') {
  const { argv } = process;
  const cwd = process.cwd();
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const stdin = Readable.from([Buffer.from(input)]);
  const spies = Object.entries({ stdin, stdout, stderr }).map(([name, stream]) =>
    vi.spyOn(process, name, 'get').mockReturnValue(stream),
  );
  const printed = Promise.all([textOf(stdout), textOf(stderr)]);
  let code: unknown;
  try {
    vi.stubEnv('NO_COLOR', '1');
    process.chdir(folder);
    process.argv = [process.execPath, BIN, ...argumentsIn(line)];
    // A new query makes Node run the entry again. The chunks that it imports stay loaded.
    await importAsItIs(`${pathToFileURL(BIN)}?run=${randomUUID()}`);
    code = process.exitCode ?? 0;
  } finally {
    Object.assign(process, { argv, exitCode: undefined });
    process.chdir(cwd);
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
    for (const stream of [stdout, stderr]) stream.end();
  }
  const [out, err] = await printed;
  return { code, stdout: out, stderr: err };
}

/** Runs the built command line in an empty folder that each test has to itself. */
export function useSidle() {
  let folder = '';
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'sidle-cli-'));
  });
  afterEach(() => rmSync(folder, { recursive: true, force: true }));

  /** Starts a real process, for signals and pipes. `line` is split at its spaces. */
  function start(line: string, { env }: Setting = {}) {
    const { NO_COLOR: _, FORCE_COLOR: __, ...inherited } = process.env;
    const args = argumentsIn(line);
    const child = spawn(process.execPath, [BIN, ...args], { cwd: folder, env: { ...inherited, ...env } });
    const seen = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text) => {
        seen[name] += text;
      });
    }
    child.stdin.on('error', () => {});
    return { child, seen, ended: once(child, 'close').then(([code]) => ({ code, ...seen })) };
  }

  function run(line: string, setting: Setting = {}) {
    // A plugin cannot be unloaded, so it needs a process too.
    if (!setting.env && !line.includes('--plugin')) return runHere(line, folder, setting.input);
    const { child, ended } = start(line, setting);
    child.stdin.end(setting.input);
    return ended;
  }

  async function text(line: string, setting?: Setting) {
    const { code, stdout, stderr } = await run(line, setting);
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    return stdout;
  }

  /** The one message with which bad input is refused. */
  async function refusal(line: string, setting?: Setting) {
    const { code, stdout, stderr } = await run(line, setting);
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr).toMatch(/^sidle: .+\n$/);
    return stderr;
  }

  const path = (name: string) => join(folder, name);
  return {
    start,
    run,
    text,
    refusal,
    json: async (line: string, setting?: Setting) => JSON.parse(await text(`${line} --json`, setting)),
    path,
    files: () => readdirSync(folder).sort(),
    read: (name: string) => readFileSync(path(name), 'utf8'),
    write: (name: string, content: string | Buffer) => writeFileSync(path(name), content),
  };
}
