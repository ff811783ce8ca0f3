import type { JSX } from "preact";
import type { Reference } from "../../data/checks/refer.ts";
import { fieldName } from "../../data/read/problem.ts";
import { t } from "../../ui/i18n.ts";
import type { Workspace } from "../drafts/workspace.ts";
import { kindName, trailOf } from "../forms/labels.ts";
import { editLink, recordNameOf } from "./catalogue.ts";

/** Says that nothing uses a record, but only once the checks have looked. */
export function Unused({ workspace, text }: { readonly workspace: Workspace; readonly text: string }): JSX.Element {
  return <p class="muted">{workspace.settled.value ? text : t("studio.record.checkingUses")}</p>;
}

/** Each field that names a record, as a link to that field. */
export function Uses({
  workspace,
  uses,
}: {
  readonly workspace: Workspace;
  readonly uses: readonly Reference[];
}): JSX.Element {
  const links = new Map(uses.map((use) => [editLink(use.from, fieldName(use.path)), use]));
  return (
    <ul class="link-list">
      {Array.from(links, ([link, { from, path }]) => (
        <li key={link}>
          <a href={link}>
            <bdi>{recordNameOf(workspace, from)}</bdi>
            <small>{[kindName(from.kind), trailOf(path, from.kind)].filter(Boolean).join(" › ")}</small>
            {workspace.isHeldBack(from) && <small class="fault error">{t("studio.record.userBroken")}</small>}
          </a>
        </li>
      ))}
    </ul>
  );
}
