import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../ui/i18n.ts";
import type { Workspace } from "../../drafts/workspace.ts";
import { MatchupBadges } from "./matchup-notes.tsx";
import { MatchupPicker } from "./matchup-picker.tsx";
import { currentScenario } from "./matchup.ts";
import { sidesText } from "../names.ts";
import "../run.css";

interface FoldProps {
  readonly workspace: Workspace;
  /** Stands beside the title while it is open. */
  readonly children?: ComponentChildren;
}

/** The match-up's picker. It starts folded where it has no room beside the page's answer. */
export function MatchupFold({ workspace, children }: FoldProps): JSX.Element {
  const [open, setOpen] = useState(() => matchMedia("(min-width: 1000px)").matches);
  const checked = currentScenario(workspace.content);
  return (
    <details class="card run-setup" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <strong>{t("run.setup.title")}</strong>
        {open ? (
          <span role="status">{children}</span>
        ) : (
          <small>
            {checked.ok && sidesText(checked.value)}
            <MatchupBadges workspace={workspace} />
          </small>
        )}
      </summary>
      <MatchupPicker workspace={workspace} />
    </details>
  );
}
