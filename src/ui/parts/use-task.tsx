import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

export interface Task {
  /** The work may return a sentence that says what it did. If it throws, its message is shown. */
  run(work: () => unknown, meanwhile?: string): void;
  /** Where the sentence appears, and is read aloud. */
  report: VNode;
  text: string;
  failed: boolean;
  /** Takes back what was said, for when it is no longer true. */
  clear(): void;
}

/** What was said belongs to `key`, and goes when that changes. */
export function useTask(key = ''): Task {
  const [said, say] = useState<{ key: string; text: string; failed: boolean }>();
  const turns = useRef(0);
  async function run(work: () => unknown, meanwhile = ''): Promise<void> {
    const turn = ++turns.current;
    say({ key, text: meanwhile, failed: false });
    try {
      const text = await work();
      if (turn === turns.current) say({ key, text: typeof text === 'string' ? text : '', failed: false });
    } catch (error) {
      if (turn === turns.current)
        say({ key, text: error instanceof Error ? error.message : String(error), failed: true });
    }
  }
  const { text = '', failed = false } = said?.key === key ? said : {};
  const clear = (): void => say(undefined);
  const line = useRef<HTMLParagraphElement>(null);
  // The sentence is forgotten, not just hidden, or it would return if the key did.
  useLayoutEffect(() => {
    if (said && said.key !== key) clear();
  }, [key, said]);
  useLayoutEffect(() => {
    if (text) line.current?.scrollIntoView({ block: 'nearest' });
  }, [said]);
  const report = (
    <p ref={line} class={failed ? 'report error' : 'report'} role="status">
      {text}
    </p>
  );
  return { run, report, text, failed, clear };
}
