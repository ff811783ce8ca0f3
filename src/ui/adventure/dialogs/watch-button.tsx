import { Film } from "lucide";
import type { JSX } from "preact";
import { t } from "../../i18n.ts";
import type { ScreenProps } from "../../model.ts";
import { Button } from "../../widgets/button.tsx";

/** Shows the replay of the fight under way, or else of the last one. */
export function WatchButton({ model, actions }: ScreenProps): JSX.Element | null {
  if (!model.hasReplay.value) return null;
  return (
    <Button icon={Film} onPress={actions.watchReplay}>
      {t("replays.watch")}
    </Button>
  );
}
