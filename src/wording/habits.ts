/** The habits that a review can name: each as a label for its cost, and as a tip that would serve in any game. */
export const HABITS = {
  'needless-probe': { name: 'Needless tests', tip: 'With three words or fewer left, guess one' },
  'missed-y': { name: 'Missed Ys', tip: 'Try Y when the vowels are running out' },
  'missed-double': { name: 'Missed double letters', tip: 'Stuck for a word? Try using a letter twice' },
  'unmoved-letter': { name: 'Letters not moved', tip: 'Move a misplaced letter to a new place' },
  'ignored-clue': { name: 'Ignored clues', tip: 'Check your word against every row before you enter it' },
  plural: { name: 'Plurals and past tenses', tip: 'Answers are seldom plurals or past tenses' },
  'rare-word': { name: 'Rare words', tip: 'Try everyday words before rare ones' },
  trap: { name: 'Traps', tip: 'If your word has look-alikes, first test the letters that differ' },
  'early-double': { name: 'Early double letters', tip: 'Save double letters until few words are left' },
  'known-letters': {
    name: 'Too few new letters',
    tip: 'Early on, play new letters and at most one that you know',
  },
  'rare-letters': { name: 'Rare letters', tip: 'Test the commonest consonants first: R, T, L, S, N, C' },
  'extra-vowels': { name: 'Too many vowels', tip: 'Once you have found a vowel, test mostly consonants' },
  'close-call': { name: 'Close calls', tip: 'Think of three words that fit, then test where they differ' },
};

export type Habit = keyof typeof HABITS;
