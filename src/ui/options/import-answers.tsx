import type { VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { AmbiguousDateError } from '../../formats/faults.ts';
import type { PastAnswersRead } from '../../formats/past-answers.ts';
import type { DateOrder } from '../../formats/written-date.ts';
import { importAnswers } from '../../games/past-answers.ts';
import { counted } from '../../wording/numbers.ts';
import type { PastAnswer } from '../../wordle/dates.ts';
import { useHost } from '../host.ts';
import { bytesOf, FileButton } from '../parts/files.tsx';
import type { Task } from '../parts/use-task.tsx';
import { ImportPreview } from './import-preview.tsx';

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

/** The paste box and the file button, and then the preview of what either brought. */
export function ImportAnswers({ task }: { task: Task }): VNode {
  const { db } = useHost();
  const id = useId();
  const [typed, setTyped] = useState('');
  // A file that has not been read is one whose order of dates is in doubt.
  const [found, setFound] = useState<{ file: File; read?: PastAnswersRead }>();
  const reading = useRef<AbortController>(undefined);
  useEffect(() => () => reading.current?.abort(), []);

  function preview(file: File, order?: DateOrder): void {
    reading.current?.abort();
    reading.current = new AbortController();
    const { signal } = reading.current;
    if (!order) setFound(undefined);
    task.run(async () => {
      try {
        const read = await readInSlices(file, order, signal);
        if (read) setFound({ file, read });
      } catch (error) {
        if (error instanceof AmbiguousDateError) setFound({ file });
        throw error;
      }
    }, 'Reading…');
  }

  /** A paste stays out of the box, where it would show the answers and where a long one stalls the page. */
  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain');
    if (!text || typed) return;
    event.preventDefault();
    preview(pasted(text));
  }

  function onImport(dated: PastAnswer[], undated: string[], undatedFrom: string, replaced: number): void {
    task.run(async () => {
      await importAnswers(db, dated, undated, undatedFrom);
      setFound(undefined);
      setTyped('');
      const added = `Added ${counted(dated.length + undated.length - replaced, 'past answer')} from ${found?.file.name}`;
      return replaced > 0
        ? `${added}, and replaced ${counted(replaced, 'that differed', 'that differed')}.`
        : `${added}.`;
    });
  }

  if (found?.read) {
    return (
      <ImportPreview
        read={found.read}
        source={found.file.name}
        onImport={onImport}
        onCancel={() => setFound(undefined)}
      />
    );
  }
  return (
    <div class="import-answers stack">
      <div>
        <label for={id}>Paste past answers</label>
        <p id={`${id}-note`} class="muted small">
          Copy a whole web page of them, or any list, with or without dates. You get a summary first, with no
          spoilers.
        </p>
      </div>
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
        onPaste={onPaste}
      />
      <div class="actions">
        {typed.trim() && (
          <button type="button" class="primary" onClick={() => preview(pasted(typed))}>
            Preview
          </button>
        )}
        <FileButton
          label="Import a file"
          accept=".csv,.tsv,.txt,.json,.jsonl,.js,.md,.html"
          onFile={preview}
        />
      </div>
      {found && (
        <div class="actions">
          <p>How are its dates written?</p>
          {Object.entries(ORDERS).map(([order, label]) => (
            <button key={order} type="button" onClick={() => preview(found.file, order as DateOrder)}>
              {label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
