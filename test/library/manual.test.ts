import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manual from '../../docs/library.md?raw';
import { ROOT, shell, useScratch } from '../package/shell.ts';

const project = useScratch();

test("the manual's examples print what their comments say", async () => {
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(ROOT, join(project, 'node_modules/sidle'), 'junction');
  const examples = manual.match(/(?<=```js\n).*?(?=```)/gs);
  expect(examples).toHaveLength(4);
  for (const example of examples) {
    const file = example.match(/^\/\/ (\S+\.mjs)/)?.[1] ?? 'example.mjs';
    writeFileSync(join(project, file), example);
    const promised = example.match(/(?<=\); \/\/ ).*\n/g) ?? [];
    expect(await shell(project, process.execPath, file)).toBe(promised.join(''));
  }
});
