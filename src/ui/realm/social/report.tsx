import { X } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { report, REPORT_REASONS } from "../../../net/api/chat.ts";
import { t } from "../../i18n.ts";
import { Button } from "../../widgets/button.tsx";
import type { RequesterProps } from "./requester.tsx";

interface LineActionsProps {
  readonly label: string;
  /** The speaker's colour. */
  readonly tint?: string | undefined;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

/** The strip of buttons under a chosen line. Its first button takes the focus. */
export function LineActions({ label, tint = "var(--ink)", onClose, children }: LineActionsProps): JSX.Element {
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => strip.current?.querySelector("button")?.focus(), []);
  return (
    <div ref={strip} class="line-deeds" role="group" aria-label={label}>
      <p class="speaker" style={{ "--tint": tint }}>
        {label}
      </p>
      {children}
      <Button kind="quiet" icon={X} label={t("social.cancel")} onPress={onClose} />
    </div>
  );
}

interface ReportReasonsProps extends RequesterProps, Pick<LineActionsProps, "tint" | "onClose"> {
  readonly line: { readonly id: string; readonly name: string };
}

/** Choosing a reason sends the report. */
export function ReportReasons({ requester, line, tint, onClose }: ReportReasonsProps): JSX.Element {
  const sent = (): string => {
    onClose();
    return t("social.chat.reported");
  };
  return (
    <LineActions label={t("social.chat.why", { name: line.name })} tint={tint} onClose={onClose}>
      {REPORT_REASONS.map((reason) => (
        <Button key={reason} onPress={() => requester.act(report, { lineId: line.id, reason }, sent)}>
          {t(`social.chat.reasons.${reason}`)}
        </Button>
      ))}
    </LineActions>
  );
}
