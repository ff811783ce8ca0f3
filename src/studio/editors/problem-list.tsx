import type { JSX } from "preact";
import type { Path, Problem } from "../../data/read/problem.ts";
import type { Workspace } from "../drafts/workspace.ts";
import { trailOf } from "../forms/labels.ts";
import { Message } from "../widgets/message.tsx";
import { editLink, recordNameOf } from "./catalogue.ts";

const MOST_SHOWN = 50;

/** The path that a problem's `field` spells. */
export function pathOf(field: string): Path {
  return Array.from(field.matchAll(/\[(\d+)\]|[^.[]+/g), ([key, index]) => (index === undefined ? key : Number(index)));
}

interface ProblemListProps {
  readonly problems: readonly Problem[];
  /** With it, each problem names its record and leads to its field. Without, it names its file and line. */
  readonly workspace?: Workspace;
}

export function ProblemList({ problems, workspace }: ProblemListProps): JSX.Element {
  return (
    <ul class="link-list problems">
      {problems.slice(0, MOST_SHOWN).map((problem, index) => {
        const { file, line, field, severity } = problem;
        const owner = workspace?.ownerOf(problem);
        const words = (
          <span class={`fault ${severity}`}>
            <Message problem={problem} />
          </span>
        );
        return (
          <li key={index}>
            {workspace && owner ? (
              <a href={editLink(owner, field)}>
                <strong>
                  {[recordNameOf(workspace, owner), trailOf(pathOf(field), owner.kind)].filter(Boolean).join(" › ")}
                </strong>
                {words}
              </a>
            ) : (
              <div>
                <code>{`${file}:${line} ${field}`}</code>
                {words}
              </div>
            )}
          </li>
        );
      })}
      {problems.length > MOST_SHOWN && <li>…</li>}
    </ul>
  );
}
