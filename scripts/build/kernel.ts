// Compiles the kernel into a module of base64 text, which loads the same way in a service worker and in Node.
// The compiler also declares the types of its exports.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const folder = fileURLToPath(new URL('../../src/solver/kernel/', import.meta.url));
const flags = '-O3 --noAssert --runtime stub --enable simd --use abort= --bindings raw --outFile kernel.wasm';

let binary: Uint8Array | undefined;
const { error } = await asc.main(['assembly/index.ts', '--baseDir', folder, ...flags.split(' ')], {
  stderr: process.stderr,
  writeFile: (name: string, contents: Uint8Array | string): void => {
    if (typeof contents !== 'string') binary = contents;
    else if (name.endsWith('.d.ts')) writeFileSync(`${folder}exports.generated.d.ts`, contents);
  },
});
if (error || !binary) throw error ?? new Error('The compiler wrote no binary');

const text = Buffer.from(binary).toString('base64');
writeFileSync(`${folder}binary.generated.ts`, `export const KERNEL_BASE64: string = '${text}';\n`);
console.log(`Kernel: ${binary.length} bytes`);
