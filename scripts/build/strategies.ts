// Copies the registry's names and descriptions to a file that pages can import without the solver.
import { writeFileSync } from 'node:fs';
import { BUILT_IN } from '../../src/solver/strategies/registry.ts';

const descriptions = Object.fromEntries(BUILT_IN.map(({ name, description }) => [name, description]));
const file = new URL('../../src/wording/strategies.json', import.meta.url);
writeFileSync(file, `${JSON.stringify(descriptions, null, 2)}\n`);
