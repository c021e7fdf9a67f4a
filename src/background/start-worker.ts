import browser, { type Runtime } from 'webextension-polyfill';
import { JOB_PORT } from '../bridge/jobs/protocol.ts';
import { LIFELINE_PORT, onClosed } from '../bridge/listen.ts';
import { isFromExtension, isFromGameTab } from '../bridge/senders.ts';
import { answerRequest } from './answer-request.ts';
import { serveJob } from './jobs/serve-job.ts';
import { obeyShortcut } from './shortcuts.ts';

function acceptPort(port: Runtime.Port): void {
  const isTab = isFromGameTab(port.sender);
  if (port.name === JOB_PORT && (isTab || isFromExtension(port.sender))) serveJob(port);
  else if (port.name === LIFELINE_PORT && isTab) onClosed(port, () => {});
  else port.disconnect();
}

/** Every listener is added at once, or the event that woke the worker would be missed. */
export function startWorker(): void {
  browser.runtime.onConnect.addListener(acceptPort);
  browser.runtime.onMessage.addListener(answerRequest);
  browser.commands.onCommand.addListener(obeyShortcut);
  browser.runtime.onInstalled.addListener(({ reason }) => {
    if (reason === 'install') void browser.tabs.create({ url: browser.runtime.getURL('/welcome.html') });
  });
}
