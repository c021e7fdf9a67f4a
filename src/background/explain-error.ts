import { InputError } from '../wordle/input-error.ts';

/** A sentence for the player. A fault of our own is logged too. */
export function explainError(error: unknown): string {
  if (error instanceof InputError) return error.message;
  console.error(error);
  return `Something went wrong inside Sidle: ${error instanceof Error ? error.message : String(error)}`;
}
