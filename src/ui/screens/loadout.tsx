import type { JSX } from "preact";
import { equippedSkills, type Room } from "../../game/room.ts";
import { skillIcon } from "../hud/skill-icons.ts";
import { inLanguage, t } from "../i18n.ts";
import type { ScreenProps } from "../model.ts";
import { Choice } from "../widgets/fields.tsx";
import { Icon } from "../widgets/icon.tsx";

type LoadoutProps = ScreenProps & { readonly room: Room; readonly sealed?: boolean };

/** The difficulty and the four skills that an entry is sealed with. */
export function LoadoutPicker({ model, actions, room, sealed = false }: LoadoutProps): JSX.Element {
  const { content } = model;
  const difficulties = Object.values(content.difficulties).sort((a, b) => a.order - b.order);
  const skills = equippedSkills(content, room.hero, room.skills);
  return (
    <fieldset class="loadout" disabled={sealed}>
      <Choice
        label={t("challenges.difficulty")}
        options={difficulties.map(({ id, name }) => [id, inLanguage(name)] as const)}
        value={room.difficulty}
        onChange={(difficulty) => actions.setProfile({ difficulty })}
      />
      {skills.length > 0 && (
        <button type="button" class="button equip" onClick={() => (model.overlay.value = { name: "skills", room })}>
          <span>
            {skills.map((move) => (
              <Icon key={move.id} shape={skillIcon(move)} />
            ))}
          </span>
          {t("skills.title")}
        </button>
      )}
    </fieldset>
  );
}
