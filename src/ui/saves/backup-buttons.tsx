import { ClipboardPaste, Download, Upload } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n.ts";
import type { AppModel } from "../model.ts";
import { FileButton } from "../screens/file-button.tsx";
import { Button } from "../widgets/button.tsx";
import type { Backups, ImportOutcome } from "./backups.ts";

/** A fight that has just ended may take a moment to become a file. */
export function ExportButton({ backups, label }: { readonly backups: Backups; readonly label: string }): JSX.Element {
  const [busy, setBusy] = useState(false);
  const start = (): void => {
    if (busy) return;
    setBusy(true);
    void backups.exportFile().then(() => setBusy(false));
  };
  return (
    <Button icon={Download} onPress={start}>
      {busy ? t("saves.preparing") : label}
    </Button>
  );
}

interface ImportButtonsProps {
  readonly model: AppModel;
  readonly backups: Backups;
  readonly onRead: (outcome: ImportOutcome) => void;
}

/** From a file, and in the game that is installed on iOS also from the clipboard. */
export function ImportButtons({ model, backups, onRead }: ImportButtonsProps): JSX.Element {
  return (
    <>
      {model.iosHome.value === "installed" && (
        <Button icon={ClipboardPaste} onPress={() => void backups.paste().then(onRead)}>
          {t("saves.ios.paste")}
        </Button>
      )}
      <FileButton icon={Upload} onPick={(file) => void backups.read(file).then(onRead)}>
        {t("saves.import")}
      </FileButton>
    </>
  );
}
