import type { Settings } from '../../bridge/settings.ts';

export const STRATEGY_NOTES: Record<Settings['strategy'], { name: string; note: string }> = {
  best: {
    name: 'Best',
    note: 'Searches the rest of the game for the fewest guesses, and sees traps coming.',
  },
  entropy: { name: 'Entropy', note: 'Plays the word whose colours tell you most.' },
  'expected-size': { name: 'Expected size', note: 'Leaves the fewest words on average.' },
  minimax: { name: 'Minimax', note: 'Leaves the fewest words in the worst case.' },
  frequency: {
    name: 'Frequency',
    note: 'Puts the commonest letters in their commonest places, as many people do.',
  },
  random: { name: 'Random', note: 'Plays any word that fits: a baseline to beat.' },
  blend: { name: 'Blend', note: 'Mixes information, common letters and the chance of winning at once.' },
  sweep: { name: 'Sweep', note: 'Plays QUICK, BROWN, SHADY, CLEFT and GIMPS until one word is left.' },
};
