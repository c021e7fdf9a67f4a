import { afterAll, afterEach, beforeAll, beforeEach, expect, inject } from 'vitest';
import type { LaunchOptions } from '../../../scripts/browser/launch.ts';
import { Rig } from '../../../scripts/browser/rig.ts';

/**
 * One browser for the tests of a file, reset before each. A test fails if it leaves a console error;
 * one that causes errors on purpose empties `rig().errors`. The panel shows its suggestions, unless `keepsDefaults`.
 */
export function useRig({
  keepsDefaults,
  ...options
}: LaunchOptions & { keepsDefaults?: boolean } = {}): () => Rig {
  let rig: Rig;
  beforeAll(async () => {
    rig = await Rig.launch({ args: inject('chromiumFlags'), ...options });
  });
  beforeEach(async () => {
    await rig.reset();
    if (!keepsDefaults) await rig.showSuggestionsInPanel();
  });
  afterEach(() => expect(rig.errors).toEqual([]));
  afterAll(() => rig?.close());
  return () => rig;
}
