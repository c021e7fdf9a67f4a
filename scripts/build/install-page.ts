import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { BUILDS, zipBuild } from './archives.ts';
import { noticesOf } from './notices.ts';

const SOURCE = 'site/install';

/**
 * Writes the install page to `outdir`, with a download of each extension that has been built. Their names have no
 * version, so that an update unzips to the same folder: Chromium ties an extension's data to that.
 */
export async function writeInstallPage(outdir: string, options: BuildOptions): Promise<void> {
  const entryPoints = [join(SOURCE, 'main.ts')];
  const { metafile } = await build({ ...options, entryPoints, outdir, entryNames: '[name]', metafile: true });
  cpSync(SOURCE, outdir, { recursive: true, filter: (path) => !/\.(ts|css)$/.test(path) });
  writeFileSync(join(outdir, 'NOTICES.txt'), noticesOf(Object.keys(metafile.inputs)));
  for (const browser of ['chrome', 'edge', 'firefox'] as const)
    if (existsSync(BUILDS[browser])) await zipBuild(join(outdir, `sidle-${browser}.zip`), BUILDS[browser]);
}
