/** One end of a channel for JSON messages. Closing either end cancels the job that it carries. */
export interface Port {
  post(message: unknown): void;
  onMessage(listener: (message: unknown) => void): void;
  /** Calls back when the other end goes away. */
  onClose(listener: () => void): void;
  close(): void;
}

export type JobReply =
  { kind: 'result'; result: unknown; final: boolean } | { kind: 'failed'; message: string };

/** How a job stands. With neither a result nor an error it is still thinking. */
export interface JobState<Result> {
  result?: Result;
  /** No better result is to come. */
  final?: boolean;
  /** Why it failed, as a sentence for the player. */
  error?: string;
}
