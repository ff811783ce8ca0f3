import type { JSX } from "preact";
import { t } from "../i18n.ts";
import { Dialog } from "../widgets/dialog.tsx";

/** The link to copy by hand, where the page may not use the clipboard. */
export function LinkDialog({
  link,
  local,
  onClose,
}: {
  link: string;
  local: boolean;
  onClose: () => void;
}): JSX.Element {
  return (
    <Dialog name="message" title={t("link.title")} onClose={onClose}>
      <p>{t("link.byHand")}</p>
      <input
        type="text"
        dir="ltr"
        readOnly
        aria-label={t("link.title")}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      {local && <small>{t("link.thisDevice")}</small>}
    </Dialog>
  );
}
