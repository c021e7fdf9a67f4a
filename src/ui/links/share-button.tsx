import type { VNode } from 'preact';
import type { ExplainedReview } from '../../coach/review/types.ts';
import { canBeLinked, gameToFragment } from '../../formats/link.ts';
import { useHost } from '../host.ts';
import { useTask } from '../parts/use-task.tsx';

/** The squares, the scores and, where the web app has an address, the link. None of them spoils the puzzle. */
function textOf(
  { summary, position: { rows, date, hard = false } }: ExplainedReview,
  webAddress?: string,
): string {
  const hasLink = webAddress && date && canBeLinked(rows);
  return hasLink ? `${summary}\n${webAddress}#${gameToFragment({ rows, date, hard })}` : summary;
}

/** Hands the game to the device's share sheet, or else to the clipboard. */
export function ShareButton({ review }: { review: ExplainedReview }): VNode {
  const text = textOf(review, useHost().webAddress);
  const { run, report, failed } = useTask(text);
  async function share(): Promise<string | undefined> {
    try {
      // A desktop's sheet has few of the apps that people share with, so there the text is copied.
      if (matchMedia('(pointer: coarse)').matches && navigator.canShare?.({ text }))
        await navigator.share({ text });
      else return await navigator.clipboard.writeText(text).then(() => 'Copied. It gives no word away.');
    } catch (error) {
      const isCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!isCancelled) throw new Error('The browser would not share it. Copy this text instead:');
    }
  }
  return (
    <>
      <button type="button" class="primary" data-testid="share" onClick={() => run(share)}>
        Share
      </button>
      {report}
      {failed && <pre class="to-copy">{text}</pre>}
    </>
  );
}
