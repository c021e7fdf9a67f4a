import { Kernel, type Patterns } from './kernel.ts';
import { pack, packAll } from './packed.ts';

/** The pattern that each answer gives `guess`: `feedback` for a whole list at once. */
export function patternsOf(guess: string, answers: readonly string[]): Patterns {
  const kernel = Kernel.borrow(guess.length);
  const planes = kernel.putPlanes(packAll(answers));
  const out = kernel.reserve(kernel.patternBytes(answers.length));
  kernel.run.colourAnswers(pack(guess), planes, answers.length, out);
  kernel.giveBack();
  return kernel.patternsAt(out, answers.length).slice();
}
