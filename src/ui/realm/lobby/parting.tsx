import { Unplug } from "lucide";
import type { JSX } from "preact";
import type { Refused } from "../../../net/api/endpoint.ts";
import { t } from "../../i18n.ts";
import { Button } from "../../widgets/button.tsx";
import { Dialog } from "../../widgets/dialog.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { refusedText } from "../refused-text.ts";

export type WayBack = "update" | "again" | "lobby";

/** For any other reason the same hero may simply enter again. */
const WAYS_BACK: Readonly<Record<string, WayBack>> = {
  old_client: "update",
  signed_out: "lobby",
  hero_gone: "lobby",
  no_such_hero: "lobby",
  banned: "lobby",
};

interface PartingProps {
  readonly why: Refused;
  readonly onBack: (way: WayBack) => void;
  readonly onClose: () => void;
}

/** Says why the line to a realm was closed, and offers the way back. */
export function Parting({ why, onBack, onClose }: PartingProps): JSX.Element {
  const { [why.reason]: way = "again" } = WAYS_BACK;
  return (
    <Dialog
      name="outcome parting"
      title={t(way === "update" ? "pwa.update" : "realm.parting.title")}
      sudden
      beside={
        <span class="emblem">
          <Icon shape={Unplug} />
        </span>
      }
      footer={
        <>
          <Button onPress={onClose}>{t("app.home")}</Button>
          <Button kind="primary" onPress={() => onBack(way)}>
            {t(way === "update" ? "pwa.apply" : `realm.parting.${way}`)}
          </Button>
        </>
      }
    >
      <p role="alert">{refusedText(why)}</p>
    </Dialog>
  );
}
