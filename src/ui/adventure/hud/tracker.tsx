import { Footprints, Square } from "lucide";
import type { JSX } from "preact";
import { need } from "../../../data/lookup.ts";
import { latching } from "../../hud/fight/latching.ts";
import { inLanguage, t } from "../../i18n.ts";
import { KeyHint } from "../../input/key-hints.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { Goals } from "../quests/goals.tsx";
import type { AdventureProps } from "../view-model/view-model.ts";
import { followedIn } from "../quests/quest-facts.ts";
import { MARK_SIGNS } from "../view-model/spot-facts.ts";

const MARKS = { offered: "offer", active: "goal", ready: "ready" } as const;

/** The quest that is followed. A press sends the hero on his way, and another stops him. */
export function Tracker({ viewModel, controls }: AdventureProps): JSX.Element | null {
  const { content } = viewModel;
  const hero = viewModel.hero.value;
  const walk = viewModel.walk.value;
  const followed = followedIn(content, hero, viewModel.now.value);
  if (!followed && !walk) return null;
  return (
    <button
      {...latching(controls, "quest")}
      class={`chip tracker ${followed?.status ?? ""}`}
      aria-pressed={walk !== null}
    >
      {followed && (
        <>
          <strong>
            <span class="pin" data-mark={MARKS[followed.status]} aria-hidden="true">
              {MARK_SIGNS[MARKS[followed.status]]}
            </span>
            <span>{inLanguage(followed.quest.name)}</span>
          </strong>
          {followed.status === "active" ? (
            <Goals viewModel={viewModel} quest={followed.quest} brief />
          ) : (
            <span class="errand">
              {t(`adventure.errand.${followed.status}`, { npc: inLanguage(need(content.npcs, followed.npc).name) })}
            </span>
          )}
        </>
      )}
      <span class="going">
        <Icon shape={walk ? Square : Footprints} />
        {t(walk ? "adventure.walking" : "adventure.go")}
        <KeyHint controls={controls} of={["quest"]} />
      </span>
    </button>
  );
}
