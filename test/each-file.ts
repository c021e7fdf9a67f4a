// Unit test files share a process, so that libraries load once. This gives each file a clean start in it.
import { afterAll, afterEach, vi } from 'vitest';

if (typeof document !== 'undefined') {
  // Testing Library sets up its own cleaning only for the first file that imports it.
  const { cleanup } = await import('@testing-library/preact');
  afterEach(cleanup);
  afterAll(() => {
    document.body.replaceChildren();
    localStorage.clear();
    sessionStorage.clear();
    history.replaceState(null, '', '/');
  });
}

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.resetModules();
});
