import { Info, TriangleAlert, X } from "lucide";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n.ts";
import type { AppModel, Notice } from "../model.ts";
import { Button } from "../widgets/button.tsx";
import { Icon } from "../widgets/icon.tsx";
import { useReservedRoom } from "../widgets/reserved-room.ts";

const INFO_MS = 6000;

function Toast({ notice, onClose }: { notice: Notice; onClose: () => void }): JSX.Element {
  const { text, tone, action } = notice;
  const passing = tone === "info" && !action;
  useEffect(() => {
    const timer = passing ? setTimeout(onClose, INFO_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div class={`toast ${tone}${passing ? " passing" : ""}`} role={tone === "info" ? "status" : "alert"}>
      <Icon shape={tone === "info" ? Info : TriangleAlert} />
      <p>{text()}</p>
      {action && (
        <Button
          onPress={() => {
            onClose();
            action.run();
          }}
        >
          {action.label()}
        </Button>
      )}
      {!passing && <Button kind="quiet" icon={X} label={t("app.close")} onPress={onClose} />}
    </div>
  );
}

/** A warning stays until it is closed; plain news goes by itself. An update is offered only outside rooms and fights. */
export function Notices({ model }: { model: AppModel }): JSX.Element {
  const box = useReservedRoom("--notices-height");
  const apply = model.applyUpdate.value;
  const calm = ["start", "challenges", "result"].includes(model.screen.value.name);
  const update: Notice | null =
    apply && calm
      ? { text: () => t("pwa.update"), tone: "info", action: { label: () => t("pwa.apply"), run: apply } }
      : null;
  return (
    <div ref={box} class="notices">
      {model.notices.value.map((notice) => (
        <Toast
          key={notice}
          notice={notice}
          onClose={() => (model.notices.value = model.notices.value.filter((other) => other !== notice))}
        />
      ))}
      {update && <Toast notice={update} onClose={() => (model.applyUpdate.value = null)} />}
    </div>
  );
}
