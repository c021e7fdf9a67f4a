// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { SELECTORS } from '../../src/nyt/selectors.ts';

const source = readFileSync('src/nyt/selectors.ts', 'utf8');

it.each(Object.entries(SELECTORS))('%s matches the sample above it', (name, selector) => {
  document.body.innerHTML = new RegExp(`// (<.*>)\\s+${name}:`).exec(source)?.[1] ?? '';
  expect(document.body.querySelector(selector)).not.toBeNull();
});
