import { Swords, WifiOff, X } from "lucide";
import type { JSX } from "preact";
import { inLanguage, t } from "../../i18n.ts";
import type { Controls } from "../../input/controls.ts";
import { Button } from "../../widgets/button.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { useReservedRoom } from "../../widgets/reserved-room.ts";
import type { RealmViewModel } from "../view-model.ts";
import { SpareKey } from "./spare-key.tsx";

/** What must be seen over a dialog as well: that the line is down, and the fights that wait for the hero. */
export function Calls({ presence, controls }: { presence: RealmViewModel; controls: Controls }): JSX.Element {
  const box = useReservedRoom("--calls-height");
  const keyed = presence.summonses.value.findLast(({ kind }) => kind !== "match");
  return (
    <div ref={box} class="calls" aria-live="assertive">
      {presence.lineDown.value ? (
        <div class="toast warning passing line-down">
          <Icon shape={WifiOff} />
          <p>{t("realm.hud.lineDown")}</p>
        </div>
      ) : (
        presence.summonses.value.map((summons) => (
          <div key={summons} class={`toast summons ${summons.kind}${summons.kind === "match" ? " passing" : ""}`}>
            <Icon shape={Swords} />
            <p>
              {t(`realm.summons.${summons.kind}`, {
                name: summons.by ?? t("realm.summons.someone"),
                boss: summons.boss ? inLanguage(summons.boss) : "",
              })}
            </p>
            {summons.kind !== "match" && (
              <>
                <Button kind="primary" onPress={() => presence.answer(summons)}>
                  {t("realm.summons.join")}
                  {summons === keyed && (
                    <SpareKey controls={controls} letter="Y" onPress={() => presence.answer(summons)} />
                  )}
                </Button>
                <Button kind="quiet" icon={X} label={t("app.close")} onPress={() => presence.dismiss(summons)} />
              </>
            )}
          </div>
        ))
      )}
    </div>
  );
}
