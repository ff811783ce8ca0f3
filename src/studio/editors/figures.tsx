import type { JSX } from "preact";

type Row = readonly [label: string, value: string, before?: string | undefined];

/** Named figures, each with what it was if that differs. */
export function FigureList({ rows }: { readonly rows: readonly Row[] }): JSX.Element {
  return (
    <dl class="figure-rows">
      {rows.map(([label, value, before], index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>
            {before !== undefined && before !== value && <del dir="auto">{before}</del>}
            <bdi>{value}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  );
}
