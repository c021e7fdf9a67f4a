import type { VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { AmbiguousDateError } from '../../formats/faults.ts';
import type { PastAnswersRead } from '../../formats/past-answers.ts';
import type { DateOrder } from '../../formats/written-date.ts';
import { undoImport } from '../../games/past-answers.ts';
import { lastImportStore } from '../../storage/past-answers.ts';
import { useActions, useStored } from '../host.ts';
import { Button } from '../parts/buttons.tsx';
import { bytesOf, FileButton } from '../parts/files.tsx';
import { useTask } from '../parts/use-task.tsx';
import { Label } from './fields.tsx';
import { ImportPreview, withQuotesMasked } from './import-preview.tsx';

/** How long the reader may run before the page gets a turn. */
const SLICE_MS = 40;

const ORDERS: Record<DateOrder, string> = { dmy: 'Day first', mdy: 'Month first', ymd: 'Year first' };

/** Gives undefined if the signal ends first. */
async function readInSlices(
  file: File,
  order: DateOrder | undefined,
  signal: AbortSignal,
): Promise<PastAnswersRead | undefined> {
  const { readInSteps } = await import('../../formats/past-answers.ts');
  const steps = readInSteps(await bytesOf(file), file.name, order);
  while (!signal.aborted) {
    for (const end = performance.now() + SLICE_MS; performance.now() < end; ) {
      const step = steps.next();
      if (step.done) return step.value;
    }
    await new Promise((resume) => setTimeout(resume));
  }
}

const pasted = (text: string): File => new File([text], 'the pasted text');

/** An import waits for a list, asks how the list's dates are written if that is in doubt, and shows its preview. */
type Phase =
  | { name: 'choosing' }
  | { name: 'asking-order'; file: File }
  | { name: 'preview'; file: File; read: PastAnswersRead };

const CHOOSING: Phase = { name: 'choosing' };

/** The paste box and the file button, and then the preview of what either brought. */
export function ImportAnswers(): VNode {
  const actions = useActions({ undoImport });
  const lastImport = useStored(lastImportStore);
  const task = useTask();
  const id = useId();
  const [typed, setTyped] = useState('');
  const [phase, setPhase] = useState<Phase>(CHOOSING);
  const reading = useRef<AbortController>(undefined);
  useEffect(() => () => reading.current?.abort(), []);

  function preview(file: File, order?: DateOrder): void {
    reading.current?.abort();
    reading.current = new AbortController();
    const { signal } = reading.current;
    if (!order) setPhase(CHOOSING);
    task.run(async () => {
      try {
        const read = await readInSlices(file, order, signal);
        if (read) setPhase({ name: 'preview', file, read });
      } catch (error) {
        if (error instanceof AmbiguousDateError) setPhase({ name: 'asking-order', file });
        throw new Error(withQuotesMasked((error as Error).message));
      }
    }, 'Reading…');
  }

  /** Pasted or dropped text stays out of the box, where it would show the answers and a long one stalls the page. */
  function take(event: Event, data: DataTransfer | null): void {
    const text = data?.getData('text/plain');
    if (!text) return;
    event.preventDefault();
    preview(pasted(typed ? `${typed}\n${text}` : text));
  }

  function close(isImported: boolean): void {
    setPhase(CHOOSING);
    if (isImported) setTyped('');
  }

  const undo = (): void => task.run(() => actions.undoImport().then(() => 'The last import is undone.'));
  const chooser = (
    <>
      <Label
        id={id}
        label="Paste past answers"
        note="Copy a whole web page of them, or any list, with or without dates. You get a summary first, with no spoilers."
      />
      <textarea
        id={id}
        rows={2}
        aria-describedby={`${id}-note`}
        autocapitalize="off"
        autoCorrect="off"
        autocomplete="off"
        spellcheck={false}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onPaste={(event) => take(event, event.clipboardData)}
        onDrop={(event) => take(event, event.dataTransfer)}
      />
      <div class="actions">
        {typed.trim() && (
          <Button class="primary" onClick={() => preview(pasted(typed))}>
            Preview
          </Button>
        )}
        <FileButton
          label="Import a file"
          accept=".csv,.tsv,.txt,.json,.jsonl,.js,.md,.html"
          onFile={preview}
        />
        {lastImport && <Button onDecide={undo}>Undo the last import</Button>}
      </div>
      {phase.name === 'asking-order' && (
        <div class="actions">
          <p>How are its dates written?</p>
          {Object.entries(ORDERS).map(([order, label]) => (
            <Button key={order} onClick={() => preview(phase.file, order as DateOrder)}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </>
  );
  return (
    <div class="import-answers stack" tabIndex={-1}>
      {phase.name === 'preview' ? (
        <ImportPreview read={phase.read} source={phase.file.name} task={task} onClose={close} />
      ) : (
        chooser
      )}
      {task.report}
    </div>
  );
}
