import type { JSX } from "preact";
import type { Reference } from "../../data/checks/refer.ts";
import { fieldName } from "../../data/read/problem.ts";
import type { Workspace } from "../drafts/workspace.ts";
import { kindName, trailOf } from "../forms/labels.ts";
import { editLink, nameOf } from "./catalogue.ts";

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
            <bdi>{nameOf(workspace, from)}</bdi>
            <small>{`${kindName(from.kind)} › ${trailOf(path)}`}</small>
          </a>
        </li>
      ))}
    </ul>
  );
}
