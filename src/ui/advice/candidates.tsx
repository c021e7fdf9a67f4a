import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Candidate, Standing } from '../../coach/types.ts';
import { counted, percent, whole } from '../../wording/numbers.ts';
import { useHost, useJob } from '../host.ts';
import { Button } from '../parts/buttons.tsx';
import { Bar } from '../parts/figures.tsx';
import { Definition } from '../parts/words.tsx';

/** In pixels. */
const ROW_HEIGHT = { pointer: 28, thumb: 44 };
const VISIBLE_ROWS = 10;
const SPARE_ROWS = 15;
/** Words with a smaller chance than this fold away behind the others. */
const FOLD_BELOW = 0.01;

const MOVES: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: VISIBLE_ROWS,
  PageUp: -VISIBLE_ROWS,
  End: Infinity,
  Home: -Infinity,
};

interface CandidateListProps {
  candidates: readonly Candidate[];
  /** The probability that fills a bar. */
  most: number;
  /** The place of the word to begin at. A list that begins past its top takes the focus. */
  start: number;
  /** This word's row opens to its meaning. */
  chosen: string | undefined;
  onChoose(word: string): void;
}

/** Only the rows near the viewport exist, and the whole list is one tab stop. */
function CandidateList({ candidates, most, start, chosen, onChoose }: CandidateListProps): VNode {
  const list = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(start);
  const [active, setActive] = useState(start);
  const [unmasked, setUnmasked] = useState<string[]>([]);
  const rowHeight = ROW_HEIGHT[useHost().isWebApp ? 'thumb' : 'pointer'];
  const first = Math.max(0, Math.min(top, candidates.length - VISIBLE_ROWS) - SPARE_ROWS);
  const rows = candidates.slice(first, first + VISIBLE_ROWS + 2 * SPARE_ROWS);
  const isMasked = ({ word, offensive }: Candidate): boolean =>
    offensive === true && !unmasked.includes(word);

  useLayoutEffect(() => {
    if (!list.current || start === 0) return;
    list.current.scrollTop = (start - 1) * rowHeight;
    list.current.focus();
  }, []);

  // The row in use stays in sight, as the keys move it and as its meaning arrives and makes it taller.
  useLayoutEffect(() => {
    const row = list.current?.querySelector('[aria-selected="true"]');
    if (!row || document.activeElement !== list.current) return;
    const sizes = new ResizeObserver(() => row.scrollIntoView({ block: 'nearest' }));
    sizes.observe(row);
    return () => sizes.disconnect();
  }, [active, chosen]);

  function pick(index: number): void {
    const candidate = candidates[index];
    setActive(index);
    if (candidate && isMasked(candidate)) setUnmasked([...unmasked, candidate.word]);
    else if (candidate) onChoose(candidate.word);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const picks = event.key === 'Enter' || event.key === ' ';
    if (!(picks || event.key in MOVES)) return;
    event.preventDefault();
    const index = Math.max(0, Math.min(active + (MOVES[event.key] ?? 0), candidates.length - 1));
    setTop(Math.min(index, Math.max(top, index - VISIBLE_ROWS + 1)));
    setActive(index);
    if (picks) pick(index);
  }

  return (
    <div
      ref={list}
      class="candidates"
      role="listbox"
      tabIndex={0}
      aria-label="Words left, likeliest first. Choose one to see what it means."
      aria-activedescendant={rows[active - first] && `candidate-${active}`}
      // Half a row more shows that the list goes on.
      style={{ '--letters': candidates[0].word.length, maxHeight: `${(VISIBLE_ROWS + 0.5) * rowHeight}px` }}
      onScroll={(event) => setTop(Math.round(event.currentTarget.scrollTop / rowHeight))}
      onKeyDown={onKeyDown}
    >
      <div style={{ minHeight: `${candidates.length * rowHeight}px`, paddingTop: `${first * rowHeight}px` }}>
        {rows.map((candidate, i) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list has the focus and the keys
          <div
            key={candidate.word}
            id={`candidate-${first + i}`}
            role="option"
            aria-selected={first + i === active}
            aria-posinset={first + i + 1}
            aria-setsize={candidates.length}
            aria-label={isMasked(candidate) ? 'Show a word that may offend' : undefined}
            class={candidate.word === chosen ? 'chosen' : undefined}
            style={{ gridTemplateRows: `${rowHeight}px` }}
            onClick={() => pick(first + i)}
          >
            <span class="word">{isMasked(candidate) ? '•••••' : candidate.word}</span>
            <Bar share={candidate.probability / most} />
            <span class="figure">
              {' '}
              {percent(candidate.probability, candidate.probability < FOLD_BELOW ? 2 : 0)}
            </span>
            {candidate.word === chosen && (
              <span class="chosen-meaning small" aria-live="polite" data-testid="chosen-meaning">
                <Definition word={chosen} />
              </span>
            )}
          </div>
        ))}
      </div>
    </div>
  );
}

/** Letters match anywhere. With `_`, `?` or `.` for an unknown letter, they match from the start. */
function search(candidates: readonly Candidate[], text: string): readonly Candidate[] {
  const query = text.toLowerCase().replace(/\s/g, '').replace(/[_?]/g, '.');
  if (!query) return candidates;
  if (/[^a-z.]/.test(query)) return [];
  const pattern = new RegExp(query.includes('.') ? `^${query}` : query);
  return candidates.filter(({ word }) => pattern.test(word));
}

/** An empty board has 12,953 words, which are fetched only for a player who scrolls or searches. */
const FIRST_FETCHED = 100;

interface CandidatesProps {
  standing: Standing;
  onTry(word: string): void;
}

export function Candidates({ standing: { position, count }, onTry }: CandidatesProps): VNode | null {
  const [text, setText] = useState('');
  const [isUsed, setUsed] = useState(false);
  const first = useJob({ kind: 'candidates', position, most: FIRST_FETCHED });
  const all = useJob(
    isUsed && count > FIRST_FETCHED ? { kind: 'candidates', position, most: count } : undefined,
  );
  const candidates = (all.result ?? first.result)?.candidates;
  const [chosen, setChosen] = useState<string>();
  const [unfolded, setUnfolded] = useState(false);
  const [start, setStart] = useState(0);
  const found = useMemo(() => search(candidates ?? [], text), [candidates, text]);
  if (!candidates) return null;
  const isWhole = candidates.length === count;
  const leading = candidates.filter(({ probability }) => probability >= FOLD_BELOW).length;
  // A search looks through every word, and where all are under the mark there is nothing to fold them behind.
  const folds = !text && leading > 0 && leading < count;
  const listed = folds && !unfolded ? found.slice(0, leading) : found;
  function unfold(): void {
    setUnfolded(true);
    setStart(leading);
  }
  return (
    <section
      class="stack"
      aria-labelledby="candidates"
      data-testid="candidates"
      onFocusIn={() => setUsed(true)}
      onScrollCapture={() => setUsed(true)}
    >
      <div class="heading">
        <h2 id="candidates">Words left</h2>
        <p class="muted small" role="status">
          {text
            ? isWhole && `${whole(found.length)} of ${counted(count, 'word')}`
            : 'Choose one for its meaning'}
        </p>
      </div>
      <input
        type="search"
        aria-label="Search the words left"
        placeholder="Search: ing, or s_a_e"
        autocomplete="off"
        autoCorrect="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={(event) => {
          setText(event.currentTarget.value);
          setStart(0);
        }}
      />
      {listed.length > 0 ? (
        <CandidateList
          key={`${text} ${start}`}
          candidates={listed}
          most={candidates[0].probability}
          start={start}
          chosen={chosen}
          onChoose={(word) => setChosen(word === chosen ? undefined : word)}
        />
      ) : (
        <p class="muted">{isWhole ? 'None of the words left matches.' : 'Looking…'}</p>
      )}
      <div class="actions">
        {folds && !unfolded && (
          <Button class="link" onClick={unfold}>
            Show {counted(count - leading, 'more word')} under 1%
          </Button>
        )}
        {chosen && listed.some(({ word }) => word === chosen) && (
          <Button class="link" onClick={() => onTry(chosen)}>
            What if I play {chosen.toUpperCase()}?
          </Button>
        )}
      </div>
    </section>
  );
}
