import type { VNode } from 'preact';
import { useTask } from '../page/use-task.tsx';

export function CopyButton({ label, text }: { label: string; text: string }): VNode {
  const { run, report, failed } = useTask(text);
  async function copy(): Promise<string> {
    await navigator.clipboard.writeText(text).catch(() => {
      throw new Error('The browser would not copy it. Select this text instead:');
    });
    return 'Copied.';
  }
  return (
    <div class="actions">
      <button type="button" onClick={() => run(copy)}>
        {label}
      </button>
      {report}
      {failed && <pre>{text}</pre>}
    </div>
  );
}
