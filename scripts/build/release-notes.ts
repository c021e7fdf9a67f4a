// Prints the notes of a release: how to get it, and its entry in the changelog.
// Usage: tsx scripts/build/release-notes.ts TAG [ADDRESS OF THE PUBLISHED SITE]
import { readFileSync } from 'node:fs';
import manifest from '../../package.json' with { type: 'json' };

const { version } = manifest;
const [tag, site] = process.argv.slice(2);
if (tag !== `v${version}`) throw new Error(`The tag is ${tag}, but package.json has version ${version}`);

const sections = readFileSync('CHANGELOG.md', 'utf8').split(/^## /m);
const entry = sections.find((section) => section.startsWith(`${version}\n`));
if (!entry) throw new Error(`CHANGELOG.md has no heading "## ${version}"`);

if (site)
  console.log(
    `**[Get Sidle](${site.replace(/\/$/, '')}/install/)**, with pictured steps, for your browser or your phone.\n`,
  );
console.log(`| For | Under Assets, download | Then |
|---|---|---|
| Chrome or Edge | \`sidle-${version}-chrome.zip\` or \`-edge.zip\` | Unzip it. At \`chrome://extensions\` or \`edge://extensions\`, turn on Developer mode, press **Load unpacked** and choose the folder. To update, replace what is in that folder. |
| Firefox | \`sidle-${version}-firefox.xpi\`, if it is there, or else \`-firefox.zip\` | Open the first in Firefox. The second goes in through **Load Temporary Add-on** at \`about:debugging\`, and stays until Firefox closes. |
| The command line and the library | \`sidle-${version}.tgz\` | \`npm install --global ./sidle-${version}.tgz\` |

The Safari archive and the sources are for the stores.

## What changed
${entry.slice(version.length).trimEnd()}`);
