import type { VNode } from 'preact';

export function Stats({ figures }: { figures: Record<string, string> }): VNode {
  return (
    <dl class="stats">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
