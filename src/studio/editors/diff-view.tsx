import { structuredPatch } from "diff";
import { ArrowRight } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { differences } from "../../data/pack/differences.ts";
import { valueOf, type Syntax } from "../../data/pack/records.ts";
import type { Path } from "../../data/read/problem.ts";
import { t } from "../../ui/i18n.ts";
import { Icon } from "../../ui/widgets/icon.tsx";
import { optionName, ownName, trailOf } from "../forms/labels.ts";

const MOST_ROWS = 40;
/** A longer comparison would hold up the page. */
const MAX_EDITS = 2000;

type Side = { readonly kind: string; readonly syntax: Syntax; readonly text: string | null } | undefined;

function show(path: Path, value: unknown): string {
  if (value === undefined) return "—";
  if (Array.isArray(value)) {
    return value.length > 0 && value.every((item) => typeof item !== "object")
      ? value.join(", ")
      : t("studio.diff.items", { count: value.length });
  }
  if (typeof value === "object" && value !== null) return ownName(value) ?? t("studio.diff.part");
  return typeof value === "number"
    ? String(value)
    : optionName(path, typeof value === "string" ? value : JSON.stringify(value));
}

function Lines({ before, after }: { readonly before: string; readonly after: string }): JSX.Element {
  const patch = structuredPatch("", "", before, after, "", "", { context: 2, maxEditLength: MAX_EDITS });
  const lines = patch?.hunks.flatMap((hunk, index) => (index ? ["…", ...hunk.lines] : hunk.lines)) ?? ["…"];
  return (
    <pre class="diff-lines" dir="ltr">
      {lines
        .filter((line) => !line.startsWith("\\"))
        .map((line, index) => {
          const Line = line.startsWith("+") ? "ins" : line.startsWith("-") ? "del" : "span";
          return <Line key={index}>{line}</Line>;
        })}
    </pre>
  );
}

/** What differs between two versions of a record: value by value, and on request line by line. */
export function DiffView({ before, after }: { readonly before: Side; readonly after: Side }): JSX.Element {
  const [was, is] = [before, after].map((side) => (side?.text ? valueOf({ ...side, text: side.text }) : undefined));
  const rows = was === undefined || is === undefined ? [] : differences(was, is);
  const [lined, setLined] = useState(false);
  return (
    <div class="diff">
      <ul>
        {rows.slice(0, MOST_ROWS).map(({ path, ...values }, index) => (
          <li key={index}>
            <span>{trailOf(path, before?.kind ?? after?.kind)}</span>
            <del dir="auto">{show(path, values.before)}</del>
            <Icon shape={ArrowRight} />
            <ins dir="auto">{show(path, values.after)}</ins>
          </li>
        ))}
        {rows.length > MOST_ROWS && <li>…</li>}
      </ul>
      <details onToggle={({ currentTarget }) => setLined(currentTarget.open)}>
        <summary>{t("studio.diff.lines")}</summary>
        {lined && <Lines before={before?.text ?? ""} after={after?.text ?? ""} />}
      </details>
    </div>
  );
}
