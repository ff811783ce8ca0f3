import type { JSX } from "preact";
import type { Problem } from "../../data/read/problem.ts";
import { inLanguage, t } from "../../ui/i18n.ts";

/** What stands between backticks is shown as code, and keeps its own direction. */
export function Quoted({ text }: { readonly text: string }): JSX.Element {
  return <>{text.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}

export function Message({ problem }: { readonly problem: Problem }): JSX.Element {
  return <Quoted text={inLanguage(problem.message)} />;
}

export function ErrorCount({ count }: { readonly count: number }): JSX.Element | null {
  if (count === 0) return null;
  return (
    <span class="tally error" role="img" aria-label={t("studio.errors", { count })}>
      {count}
    </span>
  );
}
