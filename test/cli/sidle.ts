import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect } from 'vitest';
import manifest from '../../package.json';

const BIN = fileURLToPath(new URL(`../../${manifest.bin.sidle}`, import.meta.url));

interface Setting {
  input?: string;
  env?: Record<string, string>;
}

/** Runs the built command line in an empty folder that each test has to itself. */
export function useSidle() {
  let folder = '';
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'sidle-cli-'));
  });
  afterEach(() => rmSync(folder, { recursive: true, force: true }));

  /** `line` is split at its spaces. */
  function start(line: string, { env }: Setting = {}) {
    const { NO_COLOR: _, FORCE_COLOR: __, ...inherited } = process.env;
    const args = line.split(' ').filter(Boolean);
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
