// Compiles the kernel for each length of word into a module of base64 text, which loads the same way in a
// service worker and in Node. The compiler also declares the types of its exports.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';
import { patternCount } from '../../src/wordle/feedback.ts';
import { WORD_LENGTHS } from '../../src/wordle/word.ts';

const folder = fileURLToPath(new URL('../../src/solver/kernel/', import.meta.url));
const FLAGS = '-O3 --noAssert --runtime stub --enable simd --use abort= --bindings raw --outFile kernel.wasm';

async function compile(length: number): Promise<Buffer> {
  const flags = `${FLAGS} --use LENGTH=${length} --use PATTERNS=${patternCount(length)}`;
  let binary: Uint8Array | undefined;
  const { error } = await asc.main(['assembly/index.ts', '--baseDir', folder, ...flags.split(' ')], {
    stderr: process.stderr,
    writeFile: (name: string, contents: Uint8Array | string): void => {
      if (typeof contents !== 'string') binary = contents;
      else if (name.endsWith('.d.ts')) writeFileSync(`${folder}exports.generated.d.ts`, contents);
    },
  });
  if (error || !binary) throw error ?? new Error('The compiler wrote no binary');
  return Buffer.from(binary);
}

// Each is an export of its own, so that a bundle holds only the one that it imports.
let source = '';
for (const length of WORD_LENGTHS) {
  const binary = await compile(length);
  source += `export const KERNEL_${length}: string = '${binary.toString('base64')}';\n`;
  console.log(`Kernel for ${length} letters: ${binary.length} bytes`);
}
writeFileSync(`${folder}binaries.generated.ts`, source);
