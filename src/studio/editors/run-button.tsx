import { Swords } from "lucide";
import type { JSX } from "preact";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import type { Workspace } from "../drafts/workspace.ts";
import { matchup, withBoss, type Matchup } from "../run/matchup/matchup.ts";
import { currentRoute } from "../shell/route.ts";

interface RunButtonProps {
  readonly workspace: Workspace;
  /** What to change in the match-up. */
  readonly battle: Partial<Matchup>;
}

/** Leads from a record to a battle with it. The last battle's tweaks and method do not come along. */
export function RunButton({ workspace, battle }: RunButtonProps): JSX.Element {
  const open = (): void => {
    matchup.value = withBoss({ ...matchup.value, method: undefined, tweaks: [], ...battle }, workspace.content.value);
    currentRoute().go(["run"]);
  };
  return (
    <Button icon={Swords} onPress={open}>
      {t("studio.record.run")}
    </Button>
  );
}
