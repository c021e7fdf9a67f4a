/** Names for a column of words, the most telling first. */
const WORD_HEADINGS = [
  /\b(answers?|solutions?)\b/,
  /\b(words?|wort|mot|palabra)\b/,
  /\b(wordles?|targets?|guess(es)?)\b/,
];

/** Lower-case words alone: `printDate`, `print_date` and `Print date:` are the same heading. */
export function plainHeading(cell: string): string {
  return cell
    .slice(0, 200)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/[^a-z\d#]+/g, ' ')
    .trim();
}

/** The columns whose headings best say that they hold words. */
export function wordColumns(cells: readonly string[]): number[] {
  const headings = cells.map(plainHeading);
  // "Wordle number" and "answer date" are about the word, and do not hold it.
  const isAbout = (heading: string): boolean =>
    /#|\b(date|day|number|no|id|count|length)\b/.test(heading.replace(/of the day/, ''));
  for (const pattern of WORD_HEADINGS) {
    const columns = [...headings.keys()].filter((i) => pattern.test(headings[i]) && !isAbout(headings[i]));
    if (columns.length > 0) return columns;
  }
  return [];
}
