import type { Page } from 'playwright-core';
import { upload } from '../../../scripts/browser/panel.ts';
import { ACCEPTED_WORDS } from '../../../src/solver/words/lists.ts';
import { feedback } from '../../../src/wordle/feedback.ts';

/** Imports, in the options, one word for each colouring of the opener. Its sheet has every row, and takes no search. */
export async function importOneWordPerColouring(options: Page, opener: string): Promise<void> {
  const words = new Map(ACCEPTED_WORDS.map((word) => [feedback(opener, word), word]));
  await upload(options, 'Import a word list', 'few.txt', [...words.values()].join('\n'));
  await options.getByText(`Using ${words.size} words`).waitFor();
}

/** How many pages Chromium prints the view on, for A4 and for Letter. */
export async function printedPages(view: Page): Promise<number[]> {
  const counts: number[] = [];
  for (const format of ['A4', 'Letter']) {
    const pdf = await view.pdf({ format });
    counts.push(pdf.toString('latin1').match(/\/Type \/Page\b/g)?.length ?? 0);
  }
  return counts;
}

/** Repeats the sheet's first row until it has one for every colouring that five tiles can show. */
export function fillSheet(view: Page): Promise<void> {
  return view.locator('.replies').evaluate((list) => {
    while (list.children.length < 237) list.append(list.children[0].cloneNode(true));
  });
}
