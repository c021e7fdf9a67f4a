// The ways that a picture comes in: by a button, by paste or drop anywhere on the page, or from the host.

import { Image as ImageIcon } from 'lucide';
import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { type BatchSummary, keepPictures, openPicture, type PicturedGame } from '../../games/pictures.ts';
import { gamesStore } from '../../storage/games.ts';
import { counted, whole } from '../../wording/numbers.ts';
import { useActions, useHost, useStored } from '../host.ts';
import { useFitsAWord } from '../manual/use-draft.ts';
import { currentPlace, go, useRemembered } from '../navigation.ts';
import { Button } from '../parts/buttons.tsx';
import { FileButton } from '../parts/files.tsx';
import { Icon } from '../parts/icon.tsx';
import { useTask } from '../parts/use-task.tsx';
import { prepareReader, type ReadPicture, withReader } from './reader.ts';

const TakePictures = createContext<(files: File[]) => void>(() => {});

interface PictureButtonProps {
  label: string;
  class?: string;
  testId?: string;
  isIconOnly?: boolean;
}

export function PictureButton({ isIconOnly, ...props }: PictureButtonProps): VNode {
  const host = useHost();
  return (
    <FileButton
      {...props}
      accept="image/png,image/jpeg,image/webp"
      onOpen={() => prepareReader(host)}
      onFiles={useContext(TakePictures)}
    >
      <Icon of={ImageIcon} />
      {!isIconOnly && props.label}
    </FileButton>
  );
}

interface SummaryProps {
  summary: BatchSummary;
  onChange(summary: BatchSummary | undefined): void;
  onOpen(game: PicturedGame): void;
}

function Summary({ summary, onChange, onOpen }: SummaryProps): VNode | null {
  const { repeated } = summary;
  const stored = useStored(gamesStore);
  if (!stored) return null;
  const games = new Map(stored.map((game) => [game.id, game]));
  const added = summary.added.flatMap((id) => games.get(id) ?? []);
  const undated = added.filter(({ date, custom }) => !date && !custom).length;
  const asked = added.filter(({ whose }) => whose === 'asked').length;
  // A picture stays on the list until the player has opened it, and so kept its game.
  const open = summary.leftOut.filter(({ game }) => !game || !games.has(game.id));
  return (
    <section class="card stack banner" aria-label="Your pictures" data-testid="picture-summary" tabIndex={-1}>
      <p role="status">
        <strong>Added {counted(added.length - asked, 'game')}.</strong>{' '}
        {undated > 0 && `${counted(undated, 'has', 'have')} no day yet, and so no place in a streak. `}
        {asked > 0 && `${counted(asked, 'other needs', 'others need')} an answer from you, below. `}
        {repeated > 0 && `${counted(repeated, 'picture')} showed a game that is here already. `}
        {open.length > 0 && `${counted(open.length, 'picture was', 'pictures were')} left out:`}
      </p>
      {open.length > 0 && (
        <ul class="ruled">
          {open.map(({ name, reason, game }, i) => (
            <li key={i} class="past-game">
              <p>
                <strong>{name}</strong> <span class="muted small">{reason}</span>
              </p>
              {game && (
                <Button class="link" aria-label={`Open ${name}`} onClick={() => onOpen(game)}>
                  Open
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
      <Button class="link" onClick={() => onChange(undefined)}>
        Close this summary
      </Button>
    </section>
  );
}

/** Takes pictures for the screens inside it, and says above them how that goes. One goes to the board, and many to History. */
export function Pictures({ children }: { children: ComponentChildren }): VNode {
  const host = useHost();
  const actions = useActions({ openPicture, keepPictures });
  const fitsAWord = useFitsAWord();
  const place = currentPlace.value;
  const { run, report, failed, clear } = useTask();
  const [progress, setProgress] = useState<{ done: number; of: number }>();
  const [isShareEmpty, setShareEmpty] = useState(false);
  const [summary, setSummary] = useRemembered<BatchSummary | undefined>('pictures', undefined);

  async function open(game: PicturedGame): Promise<void> {
    await actions.openPicture(game, fitsAWord);
    go('manual');
    scrollTo(0, 0);
  }

  async function keep(files: File[], read: ReadPicture): Promise<void> {
    go('history');
    setSummary(undefined);
    const pictures: { name: string; game: PicturedGame | Error }[] = [];
    for (const file of files) {
      setProgress({ done: pictures.length, of: files.length });
      pictures.push({ name: file.name, game: await read(file).catch((error: Error) => error) });
    }
    setSummary(await actions.keepPictures(pictures).finally(() => setProgress(undefined)));
  }

  function take(files: File[]): void {
    setShareEmpty(false);
    if (files.length === 1)
      run(() => withReader(host, (read) => read(files[0])).then(open), 'Reading the picture…');
    else run(() => withReader(host, (read) => keep(files, read)));
  }

  useEffect(() => void (failed && clear()), [place]);
  useEffect(() => () => setShareEmpty(false), [place]);
  useEffect(() => {
    const life = new AbortController();
    const options = { signal: life.signal };
    function takeFrom(event: Event, data: DataTransfer | null): void {
      if (!data?.files.length) return;
      event.preventDefault();
      take([...data.files]);
    }
    addEventListener('paste', (event) => isForField(event) || takeFrom(event, event.clipboardData), options);
    addEventListener('drop', (event) => takeFrom(event, event.dataTransfer), options);
    addEventListener(
      'dragover',
      (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
      options,
    );
    host.sharedPictures?.then((files) => (files.length > 0 ? take(files) : setShareEmpty(true)));
    return () => life.abort();
  }, []);

  return (
    <TakePictures value={take}>
      <div class="banner picture-report" data-testid="picture-report">
        {report}
        {isShareEmpty && (
          <div class="card tinted stack" data-testid="empty-share">
            <p role="alert">That share arrived empty. Some browsers drop the picture on the way.</p>
            <PictureButton label="Choose the picture" />
          </div>
        )}
        {progress && (
          <label class="stack" data-testid="picture-progress">
            Reading picture {whole(progress.done + 1)} of {whole(progress.of)}…
            <progress value={progress.done} max={progress.of} />
          </label>
        )}
      </div>
      {summary && place?.screen === 'history' && !place.item && (
        <Summary summary={summary} onChange={setSummary} onOpen={(game) => run(() => open(game))} />
      )}
      {children}
    </TakePictures>
  );
}

/** Text that is copied from a document or a spreadsheet often comes with a picture of itself. */
function isForField({ target, clipboardData }: ClipboardEvent): boolean {
  return (
    target instanceof Element &&
    target.matches('input, textarea') &&
    clipboardData?.types.includes('text/html') === true &&
    clipboardData.getData('text') !== ''
  );
}
