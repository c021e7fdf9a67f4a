// What reaches the app from outside: text from the device's share sheet, and pasted links.

import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { readGame } from '../formats/game.ts';
import { fragmentIn } from '../formats/link.ts';
import { boardOfToday, editBoard } from '../games/desk.ts';
import { isBlank } from '../games/draft.ts';
import { withSharedText } from '../games/draft-text.ts';
import { manualStore } from '../storage/manual.ts';
import { useActions } from '../ui/host.ts';
import { useFitsAWord } from '../ui/manual/use-draft.ts';
import { currentPlace, go, useRemembered } from '../ui/navigation.ts';
import { Button } from '../ui/parts/buttons.tsx';
import { useTask } from '../ui/parts/use-task.tsx';
import { takeSharedText } from './share-target.ts';

/**
 * Squares go straight onto a blank board. Any link can pose as a share, so one that would show words
 * or replace a board waits for a yes.
 */
export function Incoming(): VNode {
  const actions = useActions({ editBoard, readBoard: (db) => db.get(manualStore) });
  const fitsAWord = useFitsAWord();
  const place = currentPlace.value;
  const [offered, setOffered] = useRemembered('shared text', '');
  const { run, report, clear } = useTask();

  async function accept(text: string): Promise<void> {
    setOffered('');
    await actions.editBoard((draft) => withSharedText(draft, text), { fitsAWord });
    go('manual');
  }

  async function receive(text: string): Promise<void> {
    const fragment = fragmentIn(text);
    if (fragment) return go('shared', fragment);
    const { words } = readGame(text);
    const { draft, shows } = boardOfToday(await actions.readBoard());
    if (words.length === 0 && isBlank(draft) && !shows) await accept(text);
    else setOffered(text);
  }

  useEffect(() => clear, [place]);
  useEffect(() => {
    const text = takeSharedText();
    if (text) run(() => receive(text));
    // An iPhone opens a link in the browser, never in the installed app, so a pasted one opens too.
    const onPaste = (event: ClipboardEvent): void => {
      const fragment = fragmentIn(event.clipboardData?.getData('text') ?? '');
      if (!fragment) return;
      event.preventDefault();
      event.stopPropagation();
      go('shared', fragment);
    };
    addEventListener('paste', onPaste, { capture: true });
    return () => removeEventListener('paste', onPaste, { capture: true });
  }, []);

  return (
    <>
      {offered && (
        <div class="card tinted stack banner" data-testid="incoming">
          <h2 class="eyebrow">Shared with Sidle</h2>
          <p role="alert">Put this game on your board? Undo brings back what is there.</p>
          <div class="actions">
            <Button onClick={() => run(() => accept(offered))}>Put it on the board</Button>
            <Button class="quiet" onClick={() => setOffered('')}>
              Ignore it
            </Button>
          </div>
        </div>
      )}
      {report}
    </>
  );
}
