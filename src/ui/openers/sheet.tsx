import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Sheet } from '../../coach/openers/sheet.ts';
import { useHost } from '../host.ts';
import { useRemembered } from '../navigation.ts';
import { Button } from '../parts/buttons.tsx';
import { Check } from '../parts/check.tsx';
import { describeRow, Tiles } from '../parts/tiles.tsx';
import { Word } from '../parts/words.tsx';
import { useLongJob } from './progress.tsx';

const KEY = { x: 'not in the word', y: 'elsewhere in it', g: 'in the right place' };

/** The sheet as it is printed. Its tiles differ in shape on paper, so that it needs no colour. */
function PrintedSheet({ sheet: { word, hard, replies } }: { sheet: Sheet }): VNode {
  return (
    <article class="opener-sheet" data-testid="opener-sheet">
      <h2>
        What to play after {word.toUpperCase()}
        {hard && ' in hard mode'}
      </h2>
      <ul class="sheet-key">
        {Object.entries(KEY).map(([colour, meaning]) => (
          <li key={colour}>
            <Tiles word={word[0]} colours={colour} />
            {meaning}
          </li>
        ))}
      </ul>
      <ol class="replies">
        {replies.map((reply) => (
          <li key={reply.colours} data-colours={reply.colours}>
            <Tiles word={word} colours={reply.colours} label={describeRow(word, reply.colours)} />
            <Word word={reply.word} offensive={reply.offensive} />
          </li>
        ))}
      </ol>
      <p class="muted small">
        Rows are sorted tile by tile from the left, in the order of the key. No word that Sidle counts as an
        answer gives any other colouring. Worked out by Sidle with your word list and options, without past
        answers.
      </p>
    </article>
  );
}

interface SheetProps {
  word: string;
  startsHard: boolean;
  /** A tab that was opened for the sheet prints itself, and asks to as soon as the sheet is ready. */
  hasOwnTab?: boolean;
  children?: ComponentChildren;
}

/** The best second word for each colouring of an opener, to read or to print on one page. */
export function OpenerSheet({ word, startsHard, hasOwnTab, children }: SheetProps): VNode {
  const { printSheet } = useHost();
  const [hard, setHard] = useRemembered('hard sheet', startsHard, word);
  const [sheet, meanwhile] = useLongJob(
    { kind: 'opener-sheet', word, hard },
    `Finding the best word after each colouring of ${word.toUpperCase()}…`,
  );
  const owesPrint = useRef(hasOwnTab);
  useEffect(() => {
    if (!sheet || !owesPrint.current) return;
    owesPrint.current = false;
    print();
  }, [sheet]);
  return (
    <section class="stack wide sheet-screen" aria-label="Sheet of second words" tabIndex={-1}>
      {children}
      <div class="heading">
        <Check checked={hard} onChange={setHard}>
          Hard mode
        </Check>
        <Button
          class="primary"
          disabled={!sheet}
          onClick={() => (printSheet && !hasOwnTab ? printSheet(word, hard) : print())}
        >
          Print
        </Button>
      </div>
      {sheet ? <PrintedSheet sheet={sheet} /> : meanwhile}
    </section>
  );
}
