import { writeFileSync } from 'node:fs';
import { letterShapes } from './letters/shapes.ts';

const text = `${JSON.stringify(await letterShapes(), undefined, 1)}\n`;
writeFileSync(new URL('../../data/letters.json', import.meta.url), text);
console.log('Wrote data/letters.json');
