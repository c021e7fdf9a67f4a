/** Each kind of word, after the fewest typical guesses that it takes. The average puzzle takes 4.2. */
const KINDS: [least: number, kind: string][] = [
  [5, 'A very hard word'],
  [4.5, 'A hard word'],
  [4, 'An average word'],
  [0, 'An easy word'],
];

/** The kind goes by the figure as it is shown, so that one figure never has two names. */
export function difficultySentence(typicalGuesses: number): string {
  const shown = typicalGuesses.toFixed(1);
  const kind = KINDS.find(([least]) => Number(shown) >= least)?.[1];
  return `${kind}: most players need about ${shown} guesses, Sidle reckons.`;
}
