import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Candidate, Standing } from '../../coach/types.ts';
import { counted, percent, whole } from '../../wording/numbers.ts';
import { useHost, useJob } from '../host.ts';
import { Bar } from '../parts/figures.tsx';
import { Definition } from '../parts/words.tsx';

/** In pixels. */
const ROW_HEIGHT = { pointer: 28, thumb: 44 };
const VISIBLE_ROWS = 10;
const SPARE_ROWS = 15;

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
  onPick(word: string): void;
}

/** Only the rows near the viewport exist, and the whole list is one tab stop. */
function CandidateList({ candidates, most, onPick }: CandidateListProps): VNode {
  const list = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const [active, setActive] = useState(0);
  const [unmasked, setUnmasked] = useState<string[]>([]);
  const rowHeight = ROW_HEIGHT[useHost().hasWholePage ? 'thumb' : 'pointer'];
  const first = Math.max(0, Math.min(top, candidates.length - VISIBLE_ROWS) - SPARE_ROWS);
  const rows = candidates.slice(first, first + VISIBLE_ROWS + 2 * SPARE_ROWS);
  const isMasked = ({ word, offensive }: Candidate): boolean =>
    offensive === true && !unmasked.includes(word);

  function pick(index: number): void {
    const candidate = candidates[index];
    setActive(index);
    if (candidate && isMasked(candidate)) setUnmasked([...unmasked, candidate.word]);
    else if (candidate) onPick(candidate.word);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const picks = event.key === 'Enter' || event.key === ' ';
    if (!list.current || !(picks || event.key in MOVES)) return;
    event.preventDefault();
    const index = Math.max(0, Math.min(active + (MOVES[event.key] ?? 0), candidates.length - 1));
    const inView = Math.min(index, Math.max(top, index - VISIBLE_ROWS + 1));
    list.current.scrollTop = inView * rowHeight;
    setTop(inView);
    setActive(index);
    if (picks) pick(index);
  }

  return (
    <div
      ref={list}
      class="candidates"
      role="listbox"
      tabIndex={0}
      aria-label="Words left, likeliest first. Choose one to try it and see what it means."
      aria-activedescendant={rows[active - first] && `candidate-${active}`}
      // Half a row more shows that the list goes on.
      style={{ maxHeight: `${(VISIBLE_ROWS + 0.5) * rowHeight}px` }}
      onScroll={(event) => setTop(Math.round(event.currentTarget.scrollTop / rowHeight))}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: `${candidates.length * rowHeight}px`, paddingTop: `${first * rowHeight}px` }}>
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
            style={{ height: `${rowHeight}px` }}
            onClick={() => pick(first + i)}
          >
            <span class="word">{isMasked(candidate) ? '•••••' : candidate.word}</span>
            <Bar share={candidate.probability / most} />
            <span class="figure">
              {' '}
              {percent(candidate.probability, candidate.probability < 0.01 ? 2 : 0)}
            </span>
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
  onPick(word: string): void;
}

export function Candidates({ standing: { position, count }, onPick }: CandidatesProps): VNode | null {
  const [text, setText] = useState('');
  const [isUsed, setUsed] = useState(false);
  const first = useJob({ kind: 'candidates', position, most: FIRST_FETCHED });
  const all = useJob(
    isUsed && count > FIRST_FETCHED ? { kind: 'candidates', position, most: count } : undefined,
  );
  const candidates = (all.result ?? first.result)?.candidates;
  const [chosen, setChosen] = useState<string>();
  const pick = (word: string): void => {
    setChosen(word);
    onPick(word);
  };
  const found = useMemo(() => search(candidates ?? [], text), [candidates, text]);
  if (!candidates) return null;
  const isWhole = candidates.length === count;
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
          {text && isWhole && `${whole(found.length)} of ${counted(count, 'word')}`}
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
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {found.length > 0 ? (
        <CandidateList key={text} candidates={found} most={candidates[0].probability} onPick={pick} />
      ) : (
        <p class="muted">{isWhole ? 'None of the words left matches.' : 'Looking…'}</p>
      )}
      <p class="small" aria-live="polite" data-testid="chosen-meaning">
        {chosen ? (
          <Definition word={chosen} />
        ) : (
          <span class="muted">Choose a word to see what it means.</span>
        )}
      </p>
    </section>
  );
}
