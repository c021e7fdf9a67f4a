// The install page: it shows the steps for the visitor's browser, and a QR code of the web app beside it.
import Bowser from 'bowser';
import { renderSVG } from 'uqr';
import './main.css';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

const find = <Kind extends HTMLElement>(selector: string): Kind => document.querySelector(selector) as Kind;

/** Which of the page's choices suits the visitor. Any other browser that is built on Chromium takes Chrome's steps. */
function visitorsBrowser(): string {
  const { browser, engine, platform } = Bowser.parse(navigator.userAgent);
  if (platform.type !== 'desktop') return 'other';
  if (browser.name === 'Microsoft Edge') return 'edge';
  return engine.name === 'Blink' ? 'chrome' : engine.name === 'Gecko' ? 'firefox' : 'other';
}

/** The site has a signed Firefox build only if its owner has an account with Mozilla. */
function hasSignedBuild(): Promise<boolean> {
  return fetch('sidle-firefox.xpi', { method: 'HEAD' }).then(
    ({ ok }) => ok,
    () => false,
  );
}

async function showSteps(): Promise<void> {
  const { value } = find<HTMLInputElement>(':checked');
  const isSigned = (value === 'firefox' || value === 'other') && (await hasSignedBuild());
  // The visitor may have chosen again meanwhile.
  if (value !== find<HTMLInputElement>(':checked').value) return;
  for (const part of document.querySelectorAll<HTMLElement>('[data-for]'))
    part.hidden = !part.dataset.for?.split(' ').includes(isSigned ? `${value}-signed` : value);
  find('#open').classList.toggle('primary', value === 'other');
}

function showCode(): void {
  const app = new URL('..', location.href);
  const isLocal = LOOPBACK.test(app.hostname);
  find(isLocal ? '#local' : '#code').hidden = false;
  const code = renderSVG(app.href, { border: 4 });
  find<HTMLImageElement>('#code img').src = `data:image/svg+xml,${encodeURIComponent(code)}`;
  find('#code b').textContent = app.host + app.pathname;
}

const dark = matchMedia('(prefers-color-scheme: dark)');
const followTheme = (): void =>
  document.documentElement.setAttribute('data-theme', dark.matches ? 'dark' : 'light');
dark.addEventListener('change', followTheme);
followTheme();

const browser = visitorsBrowser();
find<HTMLInputElement>(`[value=${browser}]`).checked = true;
if (browser === 'other') find('main').prepend(find('#web-app'));
find('fieldset').addEventListener('change', showSteps);
showSteps();
showCode();
