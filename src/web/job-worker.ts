import type { Port } from '../jobs/protocol.ts';
import { type FromWorker, Ports, type ToWorker } from './ports.ts';

const PING_MS = 500;

/** How many pings in a row may go unanswered. They are counted, not timed, since a suspended page's clock runs on. */
const PATIENCE = { running: 6, loading: 40 };

/**
 * The page's end of the worker that runs its jobs. A phone may end a worker with no event, so one that has jobs
 * is pinged, and replaced if it falls silent. Its ports then close, and their clients ask again.
 */
export class JobWorker {
  /** Done when a worker has first loaded. */
  readonly loaded: Promise<void>;
  private onLoaded = (): void => {};
  private readonly ports = new Ports((message) => this.send(message));
  private lastId = 0;
  private stored: Record<string, unknown> | undefined;
  private worker: Worker | undefined;
  private phase: keyof typeof PATIENCE = 'loading';
  private pinging: ReturnType<typeof setInterval> | undefined;
  private unanswered = 0;
  /** Doubles at each replacement until the jobs are done, so that a worker that is only slow gets to finish. */
  private leeway = 1;

  constructor(private readonly create: () => Worker) {
    this.loaded = new Promise((resolve) => {
      this.onLoaded = resolve;
    });
    this.start();
  }

  connect(): Port {
    const id = ++this.lastId;
    this.send({ kind: 'open', id });
    this.watch();
    return this.ports.open(id);
  }

  /** Gives this worker, and any that replaces it, stored items to use in place of IndexedDB. */
  store(items: Record<string, unknown>): void {
    this.stored = { ...this.stored, ...items };
    this.send({ kind: 'stored', items });
  }

  /** Pings the worker until it has answered and has no jobs. */
  watch(): void {
    if (this.pinging) return;
    this.ping();
    this.pinging = setInterval(() => {
      if (this.unanswered === 0 && this.ports.size === 0) {
        clearInterval(this.pinging);
        [this.pinging, this.leeway] = [undefined, 1];
      } else if (this.unanswered < PATIENCE[this.phase] * this.leeway) this.ping();
      else {
        this.leeway *= 2;
        this.drop();
        this.ping();
      }
    }, PING_MS);
  }

  private ping(): void {
    this.unanswered++;
    this.send({ kind: 'ping' });
  }

  private send(message: ToWorker): void {
    (this.worker ?? this.start()).postMessage(message);
  }

  private start(): Worker {
    const worker = this.create();
    [this.worker, this.phase] = [worker, 'loading'];
    worker.onerror = () => this.drop();
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      [this.phase, this.unanswered] = ['running', 0];
      this.onLoaded();
      if (data.kind !== 'ping') this.ports.receive(data);
    };
    if (this.stored) this.send({ kind: 'stored', items: this.stored });
    return worker;
  }

  /** The next message starts another worker. */
  private drop(): void {
    this.worker?.terminate();
    [this.worker, this.unanswered] = [undefined, 0];
    this.ports.closeAll();
  }
}
