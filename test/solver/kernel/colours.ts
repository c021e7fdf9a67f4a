import { Kernel } from '../../../src/solver/kernel/kernel.ts';
import { pack, packAll } from '../../../src/solver/kernel/packed.ts';
import { feedback } from '../../../src/wordle/feedback.ts';

/** Loads the words into a kernel, and lends `work` a way to run a kernel function over them. */
export function withList(words, work) {
  const kernel = Kernel.borrow(words[0].length);
  const planes = kernel.putPlanes(packAll(words));
  const out = kernel.reserve(kernel.patternBytes(words.length));
  try {
    return work((name, word) => {
      kernel.run[name](word, planes, words.length, out);
      return name === 'markIllegal'
        ? kernel.u8.slice(out, out + words.length)
        : kernel.patternsAt(out, words.length).slice();
    });
  } finally {
    kernel.giveBack();
  }
}

/** The first few pairs of the words that the kernel, in either direction, colours unlike `feedback`. */
export function miscolouredPairs(words) {
  // Vitest reaches an import through a getter, which would cost more than the call.
  const reference = feedback;
  const wrong = [];
  withList(words, (run) => {
    const byAnswer = words.map((answer) => run('colourGuesses', pack(answer)));
    words.forEach((guess, g) => {
      const patterns = run('colourAnswers', pack(guess));
      for (let a = 0; a < words.length && wrong.length < 10; a++) {
        const expected = reference(guess, words[a]);
        if (patterns[a] !== expected || byAnswer[a][g] !== expected) wrong.push(`${guess} ${words[a]}`);
      }
    });
  });
  return wrong;
}
