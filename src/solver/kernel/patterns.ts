import { Kernel, strideOf } from './kernel.ts';
import { pack, packAll } from './packed.ts';

/** The pattern that each answer gives `guess`: `feedback` for a whole list at once. */
export function patternsOf(guess: string, answers: readonly string[]): Uint8Array {
  const kernel = Kernel.borrow();
  const planes = kernel.putPlanes(packAll(answers));
  const out = kernel.reserve(strideOf(answers.length));
  kernel.run.colourAnswers(pack(guess), planes, answers.length, out);
  kernel.giveBack();
  return kernel.u8.slice(out, out + answers.length);
}
