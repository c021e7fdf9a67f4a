export type Colour = 'correct' | 'present' | 'absent';

export const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th'];

/** Written apart from Sidle's own rules, so that a fault in those cannot hide here. */
export function coloursOf(guess: string, answer: string): Colour[] {
  const spare = [...answer].filter((letter, i) => letter !== guess[i]);
  return [...guess].map((letter, i) => {
    if (letter === answer[i]) return 'correct';
    if (!spare.includes(letter)) return 'absent';
    spare.splice(spare.indexOf(letter), 1);
    return 'present';
  });
}

/** Like the game, it looks at the previous row only. */
export function hardModeRefusal(guess: string, previous: string, answer: string): string | undefined {
  const colours = coloursOf(previous, answer);
  const moved = colours.findIndex((colour, i) => colour === 'correct' && guess[i] !== previous[i]);
  if (moved >= 0) return `${ORDINALS[moved]} letter must be ${previous[moved].toUpperCase()}`;
  const unused = [...guess];
  for (const letter of [...previous].filter((_, i) => colours[i] !== 'absent')) {
    if (!unused.includes(letter)) return `Guess must contain ${letter.toUpperCase()}`;
    unused.splice(unused.indexOf(letter), 1);
  }
  return undefined;
}
