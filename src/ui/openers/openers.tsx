import type { VNode } from 'preact';
import type { Mode } from '../../coach/openers/table.ts';
import { parseOpener, spellOpener } from '../../formats/opener.ts';
import type { Leaders } from '../../jobs/openers.ts';
import type { Settings } from '../../storage/settings.ts';
import { guessesInGames } from '../../wording/numbers.ts';
import { isDailyWord } from '../../wordle/word.ts';
import { useActions, useHost, useJob } from '../host.ts';
import { currentPlace, go, useRemembered } from '../navigation.ts';
import { Button } from '../parts/buttons.tsx';
import { Header } from '../parts/header.tsx';
import { Failure } from '../parts/notices.tsx';
import { Tiles } from '../parts/tiles.tsx';
import { useTask } from '../parts/use-task.tsx';
import { WordForm } from '../parts/word-form.tsx';
import { FavouriteStatus, favouriteOf, saveFavourite } from './favourite.tsx';
import { useLongJob } from './progress.tsx';
import { OpenerSheet } from './sheet.tsx';
import { MODE_NAMES, OpenerVerdict } from './verdict.tsx';

/** The screen's item is an opener, "crane+spilt", or a word and its sheet, "adieu/sheet". */
const SHEET = 'sheet';

/** Openers that each lead to their verdict. */
function OpenerList({ openers, onOpen }: { openers: { words: string[] }[]; onOpen?(): void }): VNode {
  function open(words: string[]): void {
    go('openers', words.join('+'));
    onOpen?.();
    scrollTo(0, 0);
  }
  return (
    <ol class="opener-list">
      {openers.map(({ words }) => (
        <li key={words.join()}>
          <Button class="link" onClick={() => open(words)}>
            <span class="unseen">{spellOpener(words)}</span>
            {words.map((word) => (
              <Tiles key={word} word={word} />
            ))}
          </Button>
        </li>
      ))}
    </ol>
  );
}

function Partners({ word, alone }: { word: string; alone: number }): VNode {
  const name = word.toUpperCase();
  const [pairs, meanwhile] = useLongJob({ kind: 'partners', word }, `Trying partners for ${name}…`);
  if (!pairs) return meanwhile;
  const extra = pairs[0].expectedGuesses - alone;
  return (
    <div class="stack card" data-testid="partners">
      <h3>Best partners for {name}</h3>
      <OpenerList openers={pairs} />
      <p class="muted small">
        Best first, for normal mode.
        {extra > 0 &&
          ` Always playing the top pair costs you ${guessesInGames(extra)}, compared with choosing the second word by the colours.`}
      </p>
    </div>
  );
}

interface ChosenProps {
  words: string[];
  leaders: Leaders;
  settings: Settings;
}

/** The verdict on one opener, and what can be done with it. */
function Chosen({ words, leaders, settings }: ChosenProps): VNode {
  const { jobs } = useHost();
  const actions = useActions({ saveFavourite });
  const name = spellOpener(words);
  const [verdict, meanwhile] = useLongJob({ kind: 'opener', words }, `Working out ${name}…`);
  const [wantsPartner, setWantsPartner] = useRemembered('partners', false, name);
  const { run, report } = useTask(name);
  if (!verdict) return meanwhile;
  const isFavourite = spellOpener(favouriteOf(settings)) === name;
  return (
    <>
      <OpenerVerdict
        verdict={verdict}
        leaders={leaders}
        mode={settings.hardMode === 'on' ? 'hard' : 'normal'}
      />
      <div class="actions fill">
        {!isFavourite && (
          <Button class="primary" onClick={() => run(() => actions.saveFavourite(jobs, words))}>
            Make it my opener
          </Button>
        )}
        {words.length === 1 && !wantsPartner && (
          <Button onClick={() => setWantsPartner(true)}>Find a partner</Button>
        )}
        {words.length === 1 && (
          <Button onClick={() => go('openers', `${words[0]}/${SHEET}`)}>Make a sheet of second words</Button>
        )}
      </div>
      {report}
      {isFavourite && <FavouriteStatus words={words} />}
      {wantsPartner && <Partners word={words[0]} alone={verdict.normal.expectedGuesses} />}
    </>
  );
}

function BestOpeners({ leaders: { best, margin }, onOpen }: { leaders: Leaders; onOpen(): void }): VNode {
  return (
    <section class="stack" aria-label="The best everyday openers">
      <h2>The best everyday openers</h2>
      <div class="card opener-leaders" data-testid="best-openers">
        {(Object.keys(MODE_NAMES) as Mode[]).map((mode) => (
          <div key={mode}>
            <h3 class="eyebrow">{MODE_NAMES[mode]}</h3>
            <OpenerList openers={best[mode]} onOpen={onOpen} />
          </div>
        ))}
      </div>
      <details>
        <summary>How these are worked out</summary>
        <p class="muted small" data-testid="opener-assumptions">
          The figures assume that you go on as well as Sidle does with everyday words. They use Sidle’s own
          word list and odds, without past answers, whatever your options say. They come from a quick search
          and are mostly good to {margin.normal} guesses, or {margin.hard} in hard mode, so words that are
          close may rank either way.
        </p>
      </details>
    </section>
  );
}

export function Openers({ settings }: { settings: Settings }): VNode {
  const place = currentPlace.value;
  const { result: leaders, error } = useJob({ kind: 'best-openers' });
  const [opener, part] = place?.item?.split('/') ?? [];
  const asked = opener?.split('+').filter(isDailyWord).slice(0, 2) ?? [];
  const words = asked.length > 0 ? asked : favouriteOf(settings);
  const [edited, setEdited] = useRemembered(undefined, false, words.join());
  // While the field is being edited there is no verdict, which must not stand under other text or its error.
  const hasVerdict = !edited && words.length > 0;
  function check(text: string): void {
    go('openers', parseOpener(text).join('+'));
    setEdited(false);
  }
  if (part === SHEET && asked.length > 0) {
    return (
      <>
        <Header title="Learn" subtitle="A sheet of second words" />
        <OpenerSheet word={words[0]} startsHard={settings.hardMode === 'on'}>
          <Button class="link" onClick={() => go('openers', opener)}>
            Back to {spellOpener(words)}
          </Button>
        </OpenerSheet>
      </>
    );
  }
  return (
    <>
      <Header title="Learn" subtitle="How good is your opener?" />
      <section class="stack opener-field" aria-label="Your opener" tabIndex={-1}>
        <WordForm
          label="A word, or a pair such as CRANE+SPILT"
          action="Check"
          value={edited ? undefined : words.join('+')}
          onText={check}
          onEdit={() => setEdited(true)}
        />
        {error && <Failure error={error} />}
        <div class="stack wide" aria-live="polite">
          {leaders && hasVerdict && <Chosen words={words} leaders={leaders} settings={settings} />}
        </div>
      </section>
      {leaders && <BestOpeners leaders={leaders} onOpen={() => setEdited(false)} />}
    </>
  );
}
