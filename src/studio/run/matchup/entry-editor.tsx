import { SlidersHorizontal, Trash2 } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Path } from "../../../data/read/problem.ts";
import { TARGET_RULES, type Card } from "../../../data/schemas/card.ts";
import { isBoss, type ScenarioEntry } from "../../../sim/scenario.ts";
import { inLanguage, t } from "../../../ui/i18n.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { Toggle } from "../../../ui/widgets/fields.tsx";
import { Icon } from "../../../ui/widgets/icon.tsx";
import { NumberBox } from "./number-box.tsx";
import { TweakBox } from "./tweak-box.tsx";

type Dial = readonly [caption: string, path: Path, step: number];

function mainDials(): Dial[] {
  return [
    [t("run.stat.hp_max"), ["stats", "hp_max"], 100],
    [t("run.stat.atk"), ["stats", "atk"], 10],
    [t("run.stat.def"), ["stats", "def"], 10],
  ];
}

function otherDials({ stats, abilities, swarm, cap }: Card): Dial[] {
  const when = (has: unknown, ...dials: Dial[]): Dial[] => (has ? dials : []);
  return [
    [t("run.stat.aim"), ["stats", "aim"], 0.01],
    [t("run.stat.eva"), ["stats", "eva"], 0.01],
    [t("run.stat.rate"), ["stats", "rate"], 0.05],
    [t("run.stat.regen_hps"), ["stats", "regen_hps"], 5],
    ...when(
      stats.mana.mc,
      [t("run.stat.mc"), ["stats", "mana", "mc"], 10],
      [t("run.stat.mr"), ["stats", "mana", "mr"], 1],
    ),
    ...when(swarm?.enabled, ["N0", ["swarm", "N0"], 1], ["M", ["swarm", "M"], 1]),
    ...when(cap, [t("run.stat.threshold"), ["cap", "threshold"], 50]),
    ...abilities.map(({ name }, index): Dial => {
      return [t("run.stat.cooldown", { name: inLanguage(name) }), ["abilities", index, "cooldown_s"], 0.5];
    }),
  ];
}

interface EntryEditorProps {
  readonly entry: ScenarioEntry;
  /** Undefined when the card has been deleted. */
  readonly card: Card | undefined;
  /** The cards to choose from. */
  readonly children: ComponentChildren;
  readonly onChange: (entry: ScenarioEntry) => void;
  readonly onRemove: (() => void) | undefined;
}

export function EntryEditor({ entry, card, children, onChange, onRemove }: EntryEditorProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const name = card ? inLanguage(card.name) : entry.entity_uid;
  const boxes = (of: Card, dials: Dial[]): JSX.Element[] =>
    dials.map(([caption, path, step]) => (
      <TweakBox key={of.id + path.join()} card={of.id} record={of} owner={name} {...{ caption, path, step }} />
    ));
  return (
    <li class="entry">
      <div class="entry-head">
        <select
          aria-label={t("run.setup.fighter")}
          value={entry.entity_uid}
          onChange={(event) => onChange({ ...entry, entity_uid: event.currentTarget.value, boss: undefined })}
        >
          {!card && <option value={name}>{name}</option>}
          {children}
        </select>
        <NumberBox
          key={entry.entity_uid}
          label={`${name}: ${t("run.setup.count")}`}
          caption="×"
          value={entry.count}
          onChange={(count) => onChange({ ...entry, count })}
        />
        <button
          type="button"
          class="button quiet round"
          aria-expanded={open}
          aria-label={t("run.setup.more", { name })}
          title={t("run.setup.more", { name })}
          onClick={() => setOpen(!open)}
        >
          <Icon shape={SlidersHorizontal} />
        </button>
      </div>
      {card && (
        <div class="dials">
          {boxes(card, mainDials())}
          {open && boxes(card, otherDials(card))}
          {open && (
            <NumberBox
              label={`${name}: ${t("run.setup.distance")}`}
              caption={t("run.setup.distance")}
              value={entry.distance_m}
              onChange={(distance_m) => onChange({ ...entry, distance_m })}
            />
          )}
        </div>
      )}
      {open && card && (
        <>
          <label class="captioned">
            <span>{t("run.setup.strategy")}</span>
            <select
              value={entry.strategy ?? ""}
              onChange={({ currentTarget }) =>
                onChange({ ...entry, strategy: TARGET_RULES.find((rule) => rule === currentTarget.value) })
              }
            >
              <option value="">{t("run.setup.ownRule", { rule: t(`run.rule.${card.behavior.target_rule}`) })}</option>
              {TARGET_RULES.map((rule) => (
                <option key={rule} value={rule}>
                  {t(`run.rule.${rule}`)}
                </option>
              ))}
            </select>
          </label>
          <Toggle label={t("run.boss")} on={isBoss(entry, card)} onChange={(boss) => onChange({ ...entry, boss })} />
        </>
      )}
      {open && onRemove && (
        <Button kind="quiet" icon={Trash2} onPress={onRemove}>
          {t("run.setup.remove", { name })}
        </Button>
      )}
    </li>
  );
}
