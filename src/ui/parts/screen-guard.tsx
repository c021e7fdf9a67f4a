import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Button } from './buttons.tsx';
import { State } from './notices.tsx';

/** Stands in for a screen that throws, so that the tabs and the other screens still work. */
export function ScreenGuard({ children }: { children: ComponentChildren }): VNode {
  const [error, retry] = useErrorBoundary((cause) => console.error(cause));
  if (!error) return <>{children}</>;
  return (
    <State id="screen-fault" title="This screen could not be shown">
      <p class="muted">The fault is Sidle’s. Nothing that you have saved was deleted.</p>
      <Button onClick={retry}>Try again</Button>
    </State>
  );
}
