import type { ComponentChildren, JSX } from "preact";
import { t } from "../../ui/i18n.ts";
import { formatWhen } from "../words.ts";

export interface AdminColumn<Row> {
  readonly title: string;
  readonly cell: (row: Row) => ComponentChildren;
  /** `wide` takes the room that is left, and `tools` holds buttons under no heading. */
  readonly kind?: "wide" | "tools";
}

interface TableProps<Row> {
  readonly label: string;
  readonly columns: readonly AdminColumn<Row>[];
  readonly rows: readonly Row[];
  readonly empty?: string | undefined;
}

/** On a narrow screen each row becomes a card, whose cells show their `data-title`. */
export function AdminTable<Row extends { readonly id: string }>(props: TableProps<Row>): JSX.Element {
  const { label, columns, rows, empty = t("admin.list.none") } = props;
  if (rows.length === 0) return <p class="empty">{empty}</p>;
  return (
    <table class="rows" aria-label={label}>
      <thead>
        <tr>
          {columns.map(({ title, kind }) => (
            <th key={title} scope="col">
              <span class={kind === "tools" ? "visually-hidden" : undefined}>{title}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            {columns.map(({ title, cell, kind }) => (
              <td key={title} class={kind} data-title={title}>
                <div>{cell(row)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function When({ at }: { readonly at: number }): JSX.Element {
  return <time dateTime={new Date(at).toISOString()}>{formatWhen(at)}</time>;
}

export function timeColumn<Row extends { readonly at: number }>(): AdminColumn<Row> {
  return { title: t("admin.when"), cell: ({ at }) => <When at={at} /> };
}
