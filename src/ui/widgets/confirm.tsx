import type { ComponentChildren, JSX } from "preact";
import { t } from "../i18n.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

interface ConfirmDialogProps {
  /** The question. */
  readonly title: string;
  /** What would be lost. */
  readonly children: ComponentChildren;
  /** Names the action, such as "Retreat". */
  readonly confirmLabel: string;
  readonly cancelLabel?: string;
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
}

/** The question before something is given up. It is shown in place of the dialog that asks, and "no" has the focus. */
export function ConfirmDialog(props: ConfirmDialogProps): JSX.Element {
  const { title, children, confirmLabel, cancelLabel = t("widgets.stay"), onConfirm, onCancel } = props;
  const footer = (
    <>
      <Button kind="primary" onPress={onCancel}>
        {cancelLabel}
      </Button>
      <Button kind="danger" onPress={onConfirm}>
        {confirmLabel}
      </Button>
    </>
  );
  return (
    <Dialog name="confirm" title={title} footer={footer}>
      <div>{children}</div>
    </Dialog>
  );
}
