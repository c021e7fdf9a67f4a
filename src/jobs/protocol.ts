import type { Analysis, Candidate } from '../coach/types.ts';

/** One end of a channel for JSON messages. Closing either end cancels the job that it carries. */
export interface Port {
  post(message: unknown): void;
  onMessage(listener: (message: unknown) => void): void;
  /** Calls back when the other end goes away. */
  onClose(listener: () => void): void;
  close(): void;
}

/** An analysis without its candidates, of which there may be 14,855. */
export type Advice = Omit<Analysis, 'candidates'>;

/** What a job gives. The candidates go once, with the first result, to a client that asks for them. */
export interface Output<Result> {
  result: Result;
  candidates?: PackedCandidates;
}

export type JobReply =
  ({ kind: 'result'; final: boolean } & Output<unknown>) | { kind: 'failed'; message: string };

/** How a job stands. With neither a result nor an error it is still thinking. */
export interface JobState<Result> {
  result?: Result;
  /** No better result is to come. */
  final?: boolean;
  /** Why it failed, as a sentence for the player. */
  error?: string;
}

/** A few long values cross a port much faster than thousands of small objects. */
export interface PackedCandidates {
  words: string;
  /** Runs of equal probability, as pairs of the value and how many have it. */
  runs: number[];
  offensive: string[];
}

export function packCandidates(candidates: readonly Candidate[]): PackedCandidates {
  const runs: number[] = [];
  for (const { probability } of candidates) {
    if (runs.at(-2) === probability) runs[runs.length - 1] += 1;
    else runs.push(probability, 1);
  }
  return {
    words: candidates.map(({ word }) => word).join(' '),
    runs,
    offensive: candidates.filter(({ offensive }) => offensive).map(({ word }) => word),
  };
}

export function unpackCandidates({ words, runs, offensive }: PackedCandidates): Candidate[] {
  const list = words.split(' ');
  const masked = new Set(offensive);
  const candidates: Candidate[] = [];
  for (let run = 0; run < runs.length; run += 2) {
    for (let i = 0; i < runs[run + 1]; i++) {
      const candidate: Candidate = { word: list[candidates.length], probability: runs[run] };
      if (masked.has(candidate.word)) candidate.offensive = true;
      candidates.push(candidate);
    }
  }
  return candidates;
}
