import { Check, ClipboardCopy, ClipboardPaste, Share, Smartphone, SquarePlus, type IconNode } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hasProgress } from "../../game/save/save-summary.ts";
import { t } from "../i18n.ts";
import type { AppModel } from "../model.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Icon } from "../widgets/icon.tsx";
import { ExportButton, ImportButtons } from "./backup-buttons.tsx";
import type { Backups, ImportOutcome } from "./backups.ts";
import { ReplaceQuestion } from "./replace-question.tsx";
import "./saves.css";

interface IosDialogProps {
  readonly model: AppModel;
  readonly backups: Backups;
  readonly onClose: () => void;
}

function Step({ icon, text }: { readonly icon: IconNode; readonly text: string }): JSX.Element {
  return (
    <li>
      <span>{text}</span>
      <Icon shape={icon} />
    </li>
  );
}

/** In a browser's tab on iOS: how to install, and how to take the save along if there is one. */
export function InstallGuide({ model, backups, onClose }: IosDialogProps): JSX.Element {
  const [copied, setCopied] = useState<boolean>();
  const moving = hasProgress(model.save.value);
  const footer = moving && (
    <>
      <Button kind="primary" icon={copied ? Check : ClipboardCopy} onPress={() => void backups.copy().then(setCopied)}>
        <span aria-live="polite">{t(copied ? "saves.ios.copied" : "saves.ios.copy")}</span>
      </Button>
      <ExportButton backups={backups} label={t("saves.ios.asFile")} />
    </>
  );
  return (
    <Dialog name="install-guide" title={t("saves.ios.title")} onClose={onClose} footer={footer}>
      {copied === false ? (
        <p class="caution" role="alert">
          {t("saves.ios.noCopy")}
        </p>
      ) : (
        <p>{t(moving ? "saves.ios.whyMove" : "saves.ios.why")}</p>
      )}
      <ol>
        {moving && <Step icon={copied ? Check : ClipboardCopy} text={t("saves.ios.stepCopy")} />}
        <Step icon={Share} text={t("saves.ios.stepShare")} />
        <Step icon={SquarePlus} text={t("saves.ios.stepAdd")} />
        <Step
          icon={moving ? ClipboardPaste : Smartphone}
          text={t(moving ? "saves.ios.stepPaste" : "saves.ios.stepOpen")}
        />
      </ol>
    </Dialog>
  );
}

/** In the installed game, when one tap has not been enough to bring the save. */
export function BringSave(props: IosDialogProps & { readonly first: ImportOutcome }): JSX.Element {
  const { model, backups, first, onClose } = props;
  const [outcome, setOutcome] = useState(first);
  const asking = "accept" in outcome;
  return (
    <Dialog
      name="install-guide"
      title={t("saves.ios.bringTitle")}
      onClose={onClose}
      footer={!asking && <ImportButtons model={model} backups={backups} onRead={setOutcome} />}
    >
      {asking ? (
        <ReplaceQuestion {...{ model, backups }} candidate={outcome} origin={t("saves.theirs")} onDone={onClose} />
      ) : (
        <>
          <p class="caution" role="alert">
            {outcome.refusal()}
          </p>
          <p>{t("saves.ios.bringHow")}</p>
        </>
      )}
    </Dialog>
  );
}
