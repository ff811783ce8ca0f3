import { MessagesSquare } from "lucide";
import type { JSX } from "preact";
import { Waits } from "../../adventure/dialogs/tabbed-menu.tsx";
import { t } from "../../i18n.ts";
import type { Controls } from "../../input/controls.ts";
import { Icon } from "../../widgets/icon.tsx";
import type { RealmViewModel } from "../view-model.ts";
import { SpareKey } from "./spare-key.tsx";

/** The last lines of the chat, each for a while. */
export function Chatter({ presence }: { presence: RealmViewModel }): JSX.Element {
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
  return (
    <button type="button" class="button round to-chat" title={t("realm.tabs.chat")} onClick={open}>
      <Icon shape={MessagesSquare} />
      {t("realm.hud.chat")}
      {waits && <Waits />}
      <SpareKey controls={controls} letter="C" onPress={open} />
    </button>
  );
}
