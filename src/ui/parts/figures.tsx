import type { ComponentChildren, VNode } from 'preact';

/** Draws a figure that also stands beside it as text. `share` runs from 0 to 1. */
export function Bar({ share }: { share: number }): VNode {
  return (
    <span class="meter" aria-hidden="true">
      {share > 0 && <span style={{ width: `${Math.min(share, 1) * 100}%` }} />}
    </span>
  );
}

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

interface TableProps {
  head: ComponentChildren[];
  /** The first cell of each row is its heading. */
  rows: ComponentChildren[][];
  class?: string;
}

export function Table({ head, rows, class: style }: TableProps): VNode {
  return (
    <table class={style}>
      <thead>
        <tr>
          {head.map((name, i) => (
            <th key={i} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, i) => (
              <td key={i}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
