import { Download } from "lucide";
import type { JSX } from "preact";
import { NEW_SAVE, type SaveHealth } from "../../game/save/save.ts";
import { downloadJson } from "../download.ts";
import { t } from "../i18n.ts";
import type { Actions } from "../model.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";

interface UnreadableSaveProps {
  readonly actions: Actions;
  readonly health: Extract<SaveHealth, { stored: unknown }>;
  readonly onDismiss: () => void;
}

export function UnreadableSave({ actions, health, onDismiss }: UnreadableSaveProps): JSX.Element {
  const { kind, stored, lastGood } = health;
  return (
    <Dialog
      name="message"
      title={t("storage.title")}
      footer={
        <>
          <Button icon={Download} onPress={() => downloadJson("castle-war-original.json", stored)}>
            {t("storage.download")}
          </Button>
          <Button onPress={onDismiss}>{t("storage.without")}</Button>
          <Button kind="primary" onPress={() => actions.replaceSave(lastGood ?? NEW_SAVE)}>
            {t(lastGood ? "storage.restore" : "storage.fresh")}
          </Button>
        </>
      }
    >
      <p>{t(`storage.${kind}`)}</p>
      <small>{t("storage.keptAside")}</small>
    </Dialog>
  );
}
