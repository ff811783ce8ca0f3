import { MessagesSquare } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Waits } from "../../adventure/dialogs/tabbed-menu.tsx";
import { t } from "../../i18n.ts";
import { actionOfKey } from "../../input/bindings.ts";
import type { Controls } from "../../input/controls.ts";
import { Icon } from "../../widgets/icon.tsx";
import type { Presence } from "../presence.ts";

/** It gives way to any action that the player has put on it. */
const CHAT_KEY = "KeyC";

/** The last lines of the chat, each for a while. */
export function Chatter({ presence }: { presence: Presence }): JSX.Element {
  return (
    <div class="chatter" role="log">
      {presence.chatter.value.map(({ line: { id, channel, name, staff, text }, fading }) => (
        <p key={id} class={`${channel}${fading ? " fading" : ""}`}>
          {staff && <b class="staff">{t("social.chat.staff")}</b>}
          <b>
            <bdi>{name}</bdi>:
          </b>{" "}
          <bdi>{text}</bdi>
        </p>
      ))}
    </div>
  );
}

interface ChatButtonProps {
  readonly controls: Controls;
  readonly waits: boolean;
  readonly open: () => void;
}

export function ChatButton({ controls, waits, open }: ChatButtonProps): JSX.Element {
  const hasKey = actionOfKey(controls.keys.value, CHAT_KEY) === undefined;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (!hasKey || event.code !== CHAT_KEY || event.ctrlKey || event.metaKey || event.altKey) return;
      // Or the letter would be typed into the field that opens.
      event.preventDefault();
      open();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [hasKey, open]);
  return (
    <button type="button" class="button round to-chat" title={t("realm.tabs.chat")} onClick={open}>
      <Icon shape={MessagesSquare} />
      {t("realm.hud.chat")}
      {waits && <Waits />}
      {hasKey && controls.device.value === "keyboard" && <kbd data-key="C" aria-hidden="true" />}
    </button>
  );
}
