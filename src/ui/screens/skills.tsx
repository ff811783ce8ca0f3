import { Check, Droplet, Timer } from "lucide";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Content } from "../../data/kinds.ts";
import { equipSkill } from "../../game/entry.ts";
import { equippedSkills, type Room } from "../../game/room.ts";
import { createSession } from "../../game/session.ts";
import { moveById, readinessOf, type Readiness } from "../../world/fighters/kit.ts";
import { skillIcon } from "../hud/skill-icons.ts";
import { inLanguage, nameOf, t } from "../i18n.ts";
import type { ScreenProps } from "../model.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Icon } from "../widgets/icon.tsx";

/** All the hero's skills, at the costs that the fight itself would start with. */
function knownSkills(content: Content, room: Room): Readiness[] {
  const session = createSession(content, room);
  const { heroCard } = session.setup;
  const moves = (heroCard.kit?.skills ?? []).flatMap((id) => moveById(heroCard, id) ?? []);
  return moves.map((move) => readinessOf(session, move));
}

/** A press puts a skill in the marked slot, so the slots are never left short. */
export function SkillsDialog({ model, actions, room }: ScreenProps & { room: Room }): JSX.Element {
  const { content } = model;
  const [slot, setSlot] = useState(0);
  const equipped = equippedSkills(content, room.hero, model.save.value.skills);
  const known = useMemo(() => knownSkills(content, room), [room]);
  const ids = equipped.map(({ id }) => id);
  const close = (): void => void (model.overlay.value = null);
  const take = (id: string): void => {
    actions.setProfile({ skills: equipSkill(ids, slot, id) });
    setSlot((slot + 1) % ids.length);
  };
  return (
    <Dialog
      name="loadout-skills"
      title={t("skills.title")}
      subtitle={t("skills.how", { slot: slot + 1 })}
      footer={
        <>
          <div class="slots" role="group" aria-label={t("skills.slots")}>
            {equipped.map((move, index) => (
              <button
                key={index}
                type="button"
                aria-label={`${index + 1}: ${nameOf(move)}`}
                aria-pressed={index === slot}
                onClick={() => setSlot(index)}
              >
                <b>{index + 1}</b>
                <Icon shape={skillIcon(move)} />
              </button>
            ))}
          </div>
          <Button kind="primary" icon={Check} onPress={close}>
            {t("skills.done")}
          </Button>
        </>
      }
    >
      {known.map(({ move, move: { id, name, summary }, manaCost, cooldownS }) => (
        <button key={id} type="button" class="pick" aria-pressed={ids.includes(id)} onClick={() => take(id)}>
          <span class="emblem">
            <Icon shape={skillIcon(move)} />
          </span>
          <strong>{nameOf({ id, name })}</strong>
          {ids.includes(id) && <b>{ids.indexOf(id) + 1}</b>}
          <span class="summary">{summary && inLanguage(summary)}</span>
          <span class="costs">
            <span>
              <Icon shape={Droplet} />
              {t("skills.mana", { mana: manaCost })}
            </span>
            <span>
              <Icon shape={Timer} />
              {t("skills.cooldown", { seconds: cooldownS })}
            </span>
          </span>
        </button>
      ))}
    </Dialog>
  );
}
