import { Clock, Droplet, Heart, Shield, Skull, Sword, Target, Wind, Zap, type IconNode } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { need } from "../../data/lookup.ts";
import type { Upgrade } from "../../data/schemas/mode.ts";
import { inLanguage, t } from "../i18n.ts";
import type { ScreenProps } from "../model.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { Icon } from "../widgets/icon.tsx";

const UPGRADE_ICONS: Readonly<Record<Upgrade["icon"], IconNode>> = {
  sword: Sword,
  shield: Shield,
  heart: Heart,
  target: Target,
  clock: Clock,
  droplet: Droplet,
  wind: Wind,
  skull: Skull,
  zap: Zap,
};

type UpgradeProps = ScreenProps & { readonly offer: readonly string[]; readonly taken: readonly string[] };

/** No card has the focus at first, so a jump that is still being pressed chooses nothing. */
export function UpgradeScreen({ model, actions, offer, taken }: UpgradeProps): JSX.Element {
  useLayoutEffect(() => {
    const onKey = ({ code, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      const index = Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]) - 1;
      if (index < offer.length && !(repeat || ctrlKey || metaKey || altKey)) actions.chooseUpgrade(index);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [offer]);
  return (
    <Dialog name="upgrade" title={t("upgrade.title")} subtitle={t("upgrade.lasts")}>
      {offer.map((id, index) => {
        const { name, summary, icon } = need(model.content.upgrades, id);
        const held = taken.filter((other) => other === id).length;
        return (
          <button key={id} type="button" class="pick" onClick={() => actions.chooseUpgrade(index)}>
            <span class="emblem">
              <Icon shape={UPGRADE_ICONS[icon]} />
            </span>
            <strong>{inLanguage(name)}</strong>
            <span class="summary">{inLanguage(summary)}</span>
            <small>{held > 0 ? t("upgrade.level", { level: held + 1 }) : t("upgrade.new")}</small>
            <kbd aria-hidden="true" data-key={index + 1} />
          </button>
        );
      })}
    </Dialog>
  );
}
