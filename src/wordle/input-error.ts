/** A fault in what a person gave us. Its message names the cause and is shown as it is. */
export class InputError extends Error {
  override name = 'InputError';
}
