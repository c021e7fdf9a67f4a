import { spawnSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };
import { noticesOf } from './notices.ts';
import { buildOnDemand } from './on-demand.ts';

/**
 * One build with shared chunks, so that the command line, its workers and a plugin that imports the
 * library all meet the same strategy registry.
 */
async function bundle(): Promise<void> {
  const { metafile } = await build({
    entryPoints: {
      index: 'src/index.ts',
      cli: 'src/cli/main.ts',
      worker: 'src/cli/workers/worker.ts',
      'plugin-hooks': 'src/cli/plugin-hooks.ts',
    },
    outdir: 'dist',
    chunkNames: 'chunk-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: Object.keys(manifest.dependencies),
    metafile: true,
    logLevel: 'warning',
  });
  chmodSync(manifest.bin.sidle, 0o755);
  writeFileSync('dist/NOTICES.txt', noticesOf(Object.keys(metafile.inputs)));
}

function declareTypes(): void {
  const project = 'dist/tsconfig.json';
  const compilerOptions = {
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: '..',
    outDir: 'types',
  };
  const config = {
    extends: '../tsconfig.json',
    compilerOptions,
    include: [],
    files: ['../src/index.ts'],
  };
  writeFileSync(project, JSON.stringify(config));
  const tsc = ['node_modules/typescript/bin/tsc', '--project', project];
  const { status } = spawnSync(process.execPath, tsc, { stdio: 'inherit' });
  rmSync(project);
  if (status !== 0) process.exit(1);
}

rmSync('dist', { recursive: true, force: true });
await buildOnDemand();
await bundle();
declareTypes();
