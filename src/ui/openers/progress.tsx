import type { VNode } from 'preact';
import type { JobRequest, JobResult } from '../../jobs/kinds.ts';
import type { PartlyDone } from '../../jobs/openers.ts';
import { useJob } from '../host.ts';
import { useRemembered } from '../navigation.ts';
import { Button } from '../parts/buttons.tsx';
import { Failure } from '../parts/notices.tsx';

type LongRequest = Extract<JobRequest, { kind: 'opener' | 'partners' | 'opener-sheet' }>;

type ValueOf<Request extends LongRequest> =
  JobResult<Request> extends PartlyDone<infer Value> ? Value : never;

/**
 * Runs a job that takes a while. Gives its value, and until then what to show instead: its progress with
 * a button that cancels it, or why there is no value.
 */
export function useLongJob<const Request extends LongRequest>(
  request: Request,
  doing: string,
): [ValueOf<Request> | undefined, VNode] {
  const [stopped, setStopped] = useRemembered(undefined, false, JSON.stringify(request));
  const { result, error } = useJob(stopped ? undefined : request);
  const { done = 0, value } = (result ?? {}) as Partial<PartlyDone<ValueOf<Request>>>;
  if (error) return [undefined, <Failure error={error} />];
  return [
    value,
    <div class="stack thinking" data-testid="working">
      <div class="heading">
        <p class="muted">{stopped ? 'Stopped.' : doing}</p>
        <Button onClick={() => setStopped(!stopped)}>{stopped ? 'Start again' : 'Stop'}</Button>
      </div>
      {!stopped && <progress aria-label={doing} value={done} />}
    </div>,
  ];
}
