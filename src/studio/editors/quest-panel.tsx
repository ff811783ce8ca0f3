import type { JSX } from "preact";
import { valueAt } from "../../data/lookup.ts";
import { hasErrors } from "../../data/read/problem.ts";
import { t } from "../../ui/i18n.ts";
import type { Workspace } from "../drafts/workspace.ts";
import { editLink, recordNameOf, readSheet, sheetsOf } from "./catalogue.ts";
import type { EditorPanelProps } from "./layouts.tsx";
import { ProblemList } from "./problem-list.tsx";
import { Uses } from "./uses.tsx";

/** All that a player must do first, the nearest first. It reads the drafts as written, so it also follows a circle. */
function questsBefore(workspace: Workspace, id: string): string[] {
  const quests = new Map(sheetsOf(workspace, "quests").map((sheet) => [sheet.id, readSheet(sheet)]));
  const found = new Set([id]);
  for (const one of found) {
    for (const earlier of [valueAt(quests.get(one), ["after"])].flat()) {
      if (typeof earlier === "string" && quests.has(earlier)) found.add(earlier);
    }
  }
  return [...found].slice(1);
}

/** Whether a player can get to the quest, by which quests, and what it opens. */
export function QuestPanel({ workspace, sheet }: EditorPanelProps): JSX.Element {
  const before = questsBefore(workspace, sheet.id);
  const blocking = sheetsOf(workspace, "quests")
    .filter(({ id }) => id === sheet.id || before.includes(id))
    .flatMap((quest) => workspace.problemsOf(quest))
    .filter(({ severity }) => severity === "error");
  const verdict = blocking.length > 0 ? "blocked" : hasErrors(workspace.problems.value) ? "unknown" : "open";
  const opens = workspace.usesOf(sheet);
  return (
    <div class="previews quest-panel">
      <section class="card stack">
        <h2>{t("studio.quest.title")}</h2>
        <p class={{ blocked: "note error", unknown: "note warning", open: "note" }[verdict]}>
          {t(`studio.quest.${verdict}`)}
        </p>
        <ProblemList workspace={workspace} problems={blocking} />
        {before.length > 0 && (
          <details>
            <summary>{t("studio.quest.before", { total: before.length })}</summary>
            <ol class="link-list">
              {before.toReversed().map((id) => (
                <li key={id}>
                  <a href={editLink({ kind: "quests", id })}>
                    <bdi>{recordNameOf(workspace, { kind: "quests", id })}</bdi>
                  </a>
                </li>
              ))}
            </ol>
          </details>
        )}
      </section>
      {opens.length > 0 && (
        <section class="card stack">
          <h2>{t("studio.quest.opens")}</h2>
          <Uses workspace={workspace} uses={opens} />
        </section>
      )}
    </div>
  );
}
