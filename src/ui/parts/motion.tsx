// Movement for pleasure alone. The page always holds the true, final state, and `motion.css` draws over it.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { whole } from '../../wording/numbers.ts';

const RUN_MS = 450;

/** The count that was last on show in this page. It outlives its view, which goes while Sidle thinks. */
let lastCount = 0;

/** A count that runs down to its value from the last one. */
export function RunningCount({ value }: { value: number }): VNode {
  const drawn = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const [figure, start, began] = [drawn.current, lastCount, performance.now()];
    lastCount = value;
    if (!figure || start <= value) return;
    let frame = 0;
    function draw(): void {
      const left = 1 - (performance.now() - began) / RUN_MS;
      figure?.setAttribute('data-figure', whole(Math.round(value + (start - value) * left ** 3)));
      if (left > 0) frame = requestAnimationFrame(draw);
      else figure?.removeAttribute('data-figure');
    }
    draw();
    return () => {
      cancelAnimationFrame(frame);
      figure.removeAttribute('data-figure');
    };
  }, [value]);
  return (
    <span class="running">
      <span ref={drawn} aria-hidden="true" />
      <span>{whole(value)}</span>
    </span>
  );
}

const SCRAPS = 24;

/** A second's burst of small tiles, within the nearest positioned box around it. It plays as it is mounted. */
export function Celebration(): VNode {
  return (
    <span class="celebration" aria-hidden="true" data-testid="celebration">
      {Array.from({ length: SCRAPS }, (_, i) => (
        // Steps of the golden angle spread the scraps evenly, with no pattern to be seen.
        <i key={i} style={{ '--angle': `${i * 137.5}deg`, '--reach': `${50 + i * 6}px` }} />
      ))}
    </span>
  );
}
