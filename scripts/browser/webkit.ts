import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findWebKit } from './find.ts';

const WAIT_MS = 60_000;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK on a display of its own, driven over WebDriver, which neither Playwright nor Puppeteer speaks. */
export class WebKit {
  private readonly home = mkdtempSync(join(tmpdir(), 'sidle-webkit-'));
  private readonly started: ChildProcess[] = [];
  /** The driver's address, and then the session's. */
  private address = '';

  /** `server` is the address of a host on loopback. It is the proxy for every other, so that none is reached. */
  static async launch(server: string): Promise<WebKit> {
    const driver = await findWebKit();
    const browser = new WebKit();
    try {
      await browser.start(driver, new URL(server).host);
      return browser;
    } catch (error) {
      browser.close();
      throw error;
    }
  }

  async goto(url: string): Promise<void> {
    await this.send('/url', { url });
  }

  async reload(): Promise<void> {
    await this.send('/refresh', {});
  }

  /** The value of a JavaScript expression in the page. */
  evaluate(expression: string): Promise<unknown> {
    return this.send('/execute/sync', { script: `return ${expression}`, args: [] });
  }

  /** Waits for an element, and gives its path in the session. */
  async find(selector: string): Promise<string> {
    const found = await this.send<object>('/element', { using: 'css selector', value: selector }).catch(
      async (cause) => {
        throw new Error(`No ${selector} in: ${await this.evaluate('document.body.innerText')}`, { cause });
      },
    );
    return `/element/${Object.values(found)[0]}`;
  }

  async click(selector: string): Promise<void> {
    await this.send(`${await this.find(selector)}/click`, {});
  }

  /** Types into a field, or gives a file input the file at that path. */
  async type(selector: string, text: string): Promise<void> {
    await this.send(`${await this.find(selector)}/value`, { text });
  }

  close(): void {
    // Each leads a group of its own, which for the driver holds the browser's processes.
    for (const { pid, exitCode } of this.started.reverse()) if (pid && exitCode === null) process.kill(-pid);
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  private async start(driver: string, proxy: string): Promise<void> {
    const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], {
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    this.started.push(screen);
    await once(screen, 'spawn');
    const [display] = await once(screen.stdout, 'data', { signal: AbortSignal.timeout(WAIT_MS) });
    const port = await freePort();
    const env = { PATH: process.env.PATH, HOME: this.home, DISPLAY: `:${String(display).trim()}` };
    this.started.push(
      spawn(driver, [`--port=${port}`, '--host=127.0.0.1'], { detached: true, stdio: 'ignore', env }),
    );
    this.address = `http://127.0.0.1:${port}`;
    for (const end = Date.now() + WAIT_MS; !(await this.send('/status').catch(() => false)); await sleep(100))
      if (Date.now() > end) throw new Error(`${driver} did not start`);

    const alwaysMatch = {
      timeouts: { implicit: WAIT_MS },
      proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy, noProxy: ['127.0.0.1'] },
    };
    const { sessionId } = await this.send<{ sessionId: string }>('/session', {
      capabilities: { alwaysMatch },
    });
    this.address += `/session/${sessionId}`;
  }

  private async send<Value>(path: string, body?: object): Promise<Value> {
    const response = await fetch(this.address + path, body && { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit failed at ${path}: ${value.error} ${value.message}`);
    return value;
  }
}
