// Writes the archives of a release to .output, or to the folder that is named.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { BUILDS, zipBuild, zipSources } from './archives.ts';

const [folder = '.output'] = process.argv.slice(2);
const pathFor = (kind: string): string => join(folder, `${manifest.name}-${manifest.version}-${kind}.zip`);

mkdirSync(folder, { recursive: true });
for (const [browser, build] of Object.entries(BUILDS)) await zipBuild(pathFor(browser), build);
await zipSources(pathFor('sources'));
for (const kind of [...Object.keys(BUILDS), 'sources']) console.log(pathFor(kind));
