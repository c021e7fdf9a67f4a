// The jobs' ports all share the worker's own channel. A `MessagePort` for each would be simpler, but WebKit
// cuts those without a word when the app is suspended.
import type { Port } from '../jobs/protocol.ts';

type PortMessage = { kind: 'message'; id: number; message: unknown } | { kind: 'close'; id: number };

/** The worker sends a ping when it has loaded, and returns each that it gets. */
export type FromWorker = PortMessage | { kind: 'ping' };

export type ToWorker =
  | FromWorker
  | { kind: 'open'; id: number }
  /** Where the browser refuses storage, the page keeps the stores in memory and sends them, before any job. */
  | { kind: 'stored'; items: Record<string, unknown> };

interface Listeners {
  message?(message: unknown): void;
  close?(): void;
}

/** One side's ends of the open ports. */
export class Ports {
  private readonly ends = new Map<number, Listeners>();

  constructor(private readonly send: (message: PortMessage) => void) {}

  get size(): number {
    return this.ends.size;
  }

  open(id: number): Port {
    const listeners: Listeners = {};
    this.ends.set(id, listeners);
    return {
      post: (message) => this.ends.has(id) && this.send({ kind: 'message', id, message }),
      onMessage: (message) => Object.assign(listeners, { message }),
      onClose: (close) => Object.assign(listeners, { close }),
      close: () => this.ends.delete(id) && this.send({ kind: 'close', id }),
    };
  }

  receive(received: PortMessage): void {
    const listeners = this.ends.get(received.id);
    if (received.kind === 'message') listeners?.message?.(received.message);
    else if (this.ends.delete(received.id)) listeners?.close?.();
  }

  /** Closes every port, for when the other side has gone. */
  closeAll(): void {
    for (const id of [...this.ends.keys()]) this.receive({ kind: 'close', id });
  }
}
