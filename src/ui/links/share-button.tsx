import { Share } from 'lucide';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ExplainedReview } from '../../coach/review/types.ts';
import { canBeLinked, gameToFragment } from '../../formats/link.ts';
import { puzzleOf } from '../../wordle/position.ts';
import { useHost } from '../host.ts';
import { Button, CopyButton } from '../parts/buttons.tsx';
import { Icon } from '../parts/icon.tsx';
import { useTask } from '../parts/use-task.tsx';
import { drawGame } from './picture.ts';

const FILE_NAME = 'sidle.png';

/** The squares, the scores and, where the web app has an address, the link. None of them spoils the puzzle. */
function textOf({ summary, position }: ExplainedReview, webAddress?: string): string {
  const hasLink = webAddress && puzzleOf(position) && canBeLinked(position.rows);
  return hasLink ? `${summary}\n${webAddress}#${gameToFragment(position)}` : summary;
}

/** A browser shares only in direct answer to a press, so the file is made without the wait for `toBlob`. */
function fileFrom(dataAddress: string): File {
  const bytes = Uint8Array.from(atob(dataAddress.split(',')[1]), (byte) => byte.charCodeAt(0));
  return new File([bytes], FILE_NAME, { type: 'image/png' });
}

/** Hands the game's text and picture to the device's share sheet, or else copies the text and offers the picture. */
export function ShareButton({ review }: { review: ExplainedReview }): VNode {
  const text = textOf(review, useHost().webAddress);
  const { run, report } = useTask(text);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [made, setMade] = useState<{ text: string; picture: string }>();
  const picture = made?.text === text ? made.picture : undefined;

  async function share(): Promise<string | undefined> {
    drawGame(canvas.current as HTMLCanvasElement, review);
    const drawn = canvas.current?.toDataURL() ?? '';
    setMade({ text, picture: drawn });
    // A desktop's sheet has few of the apps that people share with, so there the text is copied.
    const offers = matchMedia('(pointer: coarse)').matches
      ? [{ text, files: [fileFrom(drawn)] }, { text }]
      : [];
    const offer = offers.find((each) => navigator.canShare?.(each));
    try {
      await (offer ? navigator.share(offer) : navigator.clipboard.writeText(text));
      return offer ? undefined : 'Copied as text. It gives no word away.';
    } catch (error) {
      if ((error as Error).name !== 'AbortError') throw new Error('The browser would not share it.');
    }
  }
  async function copyPicture(): Promise<string> {
    try {
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': fileFrom(picture ?? '') })]);
    } catch {
      throw new Error('The browser would not copy the picture. Save it instead.');
    }
    return 'Copied as a picture.';
  }
  return (
    <div class="stack">
      <Button class="primary" data-testid="share" onClick={() => run(share)}>
        <Icon of={Share} /> Share
      </Button>
      <div class="card share-picture" hidden={picture === undefined}>
        <canvas ref={canvas} role="img" aria-label="A picture of your squares and scores" />
        <div class="stack small">
          <Button onClick={() => run(copyPicture)}>Copy the picture</Button>
          <a class="button" href={picture} download={FILE_NAME}>
            Save the picture
          </a>
          <CopyButton label="Copy the text" text={text} />
        </div>
      </div>
      {report}
    </div>
  );
}
