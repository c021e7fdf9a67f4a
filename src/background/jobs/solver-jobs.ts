import {
  type Advice,
  type JobRequest,
  type PackedCandidates,
  packCandidates,
} from '../../bridge/jobs/protocol.ts';
import { analyseInSteps } from '../../solver/analyse.ts';
import type { Analysis, Review, SolverOptions, Steps } from '../../solver/types.ts';
import { type Position, positionKey } from '../../wordle/position.ts';
import { type Job, Runner, URGENCY } from './runner.ts';
import { storedOptions } from './solver-options.ts';

export interface Solved {
  result: Advice | Review;
  candidates?: PackedCandidates;
}

/** Unlike `scheduler.yield()` this lets a cancel in, and unlike a timer it is never slowed. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export const runner = new Runner<Solved>(nextTask);

function* analysing(position: Position, options: SolverOptions): Steps<Solved, Solved> {
  const steps = analyseInSteps(position, options);
  let packed: PackedCandidates | undefined;
  const solved = ({ candidates, ...result }: Analysis): Solved => {
    packed ??= packCandidates(candidates);
    return { result, candidates: packed };
  };
  try {
    for (;;) {
      const step = steps.next();
      if (step.done) return solved(step.value);
      yield step.value && solved(step.value);
    }
  } finally {
    steps.return(undefined as never);
  }
}

/** An illegal word is judged by the first interim analysis, and needs no search. */
function* trying(position: Position, tryWord: string, options: SolverOptions): Steps<Solved> {
  const steps = analyseInSteps(position, { ...options, tryWord });
  try {
    for (;;) {
      const step = steps.next();
      if (step.value && (step.done || step.value.tried?.legal === false)) {
        const { candidates: _, ...result } = step.value;
        return { result };
      }
      yield;
    }
  } finally {
    steps.return(undefined as never);
  }
}

export async function jobFor(request: JobRequest): Promise<Job<Solved>> {
  const { position } = request;
  const { options, key: optionsKey } = await storedOptions(position);
  const key = `${request.kind} | ${positionKey(position)} | ${optionsKey}`;
  switch (request.kind) {
    case 'analyse':
      return { key, urgency: URGENCY.hint, start: () => analysing(position, options) };
    case 'what-if':
      return {
        key: `${key} | ${request.word}`,
        urgency: URGENCY.asked,
        start: () => trying(position, request.word, options),
      };
    case 'review':
      throw new Error('There is no review yet');
  }
}
