import {
  CalendarDays,
  Crown,
  DoorOpen,
  Hourglass,
  Infinity as Endless,
  Star,
  Swords,
  Timer,
  Trophy,
  type IconNode,
} from "lucide";
import type { JSX } from "preact";
import { cardIdsOf } from "../../data/fielded-cards.ts";
import type { Content } from "../../data/kinds.ts";
import { need } from "../../data/lookup.ts";
import type { Config } from "../../data/schemas/config.ts";
import type { Encounter } from "../../data/schemas/encounter.ts";
import { lockedEntry } from "../../progress/entries.ts";
import { MOST_STARS, type Progress } from "../../progress/progress.ts";
import { recordOf, suggestedEncounter } from "../../progress/records.ts";
import { isEndless, plannedRoom, challengeFights, type FightChoice } from "../../game/entry.ts";
import type { Room } from "../../game/room.ts";
import { formatFightTime } from "../format.ts";
import { inLanguage, t } from "../i18n.ts";
import type { ScreenProps } from "../model.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Icon } from "../widgets/icon.tsx";
import { LoadoutPicker } from "./loadout.tsx";
import { bestOfDayLabel, dayName, todaysSeed } from "./challenge-day.ts";
import { ChallengeMap, type Stop } from "./challenge-map.tsx";
import { StarGoals, Stars } from "./stars.tsx";

const OBJECTIVE_ICONS: Readonly<Record<Config["objective"], IconNode>> = {
  kill_boss: Crown,
  survive_T: Hourglass,
  clear_all: Swords,
};

function configOf(content: Content, { encounter }: FightChoice): Config {
  return need(content.configs, need(content.encounters, encounter).config);
}

function Fact({ icon, label, value }: { icon: IconNode; label: string; value: string | number }): JSX.Element {
  return (
    <p class="fact">
      <Icon shape={icon} />
      <span>{label}</span>
      <bdi>{value}</bdi>
    </p>
  );
}

/** Each kind once, in the order of their coming. */
function Foes({ content, encounter }: { content: Content; encounter: Encounter }): JSX.Element {
  return (
    <ul class="foes" aria-label={t("challenges.foes")}>
      {[...new Set(cardIdsOf(encounter))].map((id) => (
        <li key={id}>{inLanguage(need(content.cards, id).name)}</li>
      ))}
    </ul>
  );
}

interface BriefProps {
  readonly content: Content;
  readonly progress: Progress;
  readonly room: Room;
  readonly stop: Stop;
}

function Brief({ content, progress, room, stop }: BriefProps): JSX.Element {
  const { mode, encounter, difficulty } = room;
  const { summary, stars } = need(content.encounters, encounter);
  const { objective, T_s = 0 } = configOf(content, room);
  const record = recordOf(progress, { mode, encounter, difficulty });
  // The gate leads back into a sealed run, which keeps the seed of its own day.
  const sealed = stop.sealed ? lockedEntry(progress) : undefined;
  const seed = sealed?.seed ?? todaysSeed();
  const ofDay = recordOf(progress, { mode, encounter, difficulty, seed });
  const endless = stop.kind === "endless";
  return (
    <article class={`brief ${stop.kind}`} aria-live="polite">
      <span class="emblem">
        <Icon shape={stop.icon} />
      </span>
      <div class="title">
        <h3>{stop.name}</h3>
        {!endless && <Stars count={record.stars} />}
      </div>
      <p class="objective">
        <Icon shape={stop.icon} />
        {endless ? t("challenges.endlessObjective") : t(`challenges.objective.${objective}`, { count: T_s })}
      </p>
      {summary && <p class="summary">{inLanguage(summary)}</p>}
      <Foes content={content} encounter={need(content.encounters, encounter)} />
      {endless ? (
        <div class="facts">
          <Fact
            icon={CalendarDays}
            label={
              sealed?.checkpoint
                ? t("challenges.runUnderWay", { wave: sealed.checkpoint.wave })
                : t(seed === todaysSeed() ? "challenges.seed" : "challenges.sealed")
            }
            value={dayName(seed)}
          />
          <Fact icon={Swords} label={bestOfDayLabel(seed)} value={ofDay.bestWave || "—"} />
          <Fact icon={Trophy} label={t("challenges.bestEver")} value={record.bestWave || "—"} />
        </div>
      ) : (
        <div class="facts">
          <StarGoals goals={stars.map((goal) => ({ goal }))} />
          {objective !== "survive_T" && (
            <Fact
              icon={Timer}
              label={t("gate.best")}
              value={record.bestTimeS === null ? "—" : formatFightTime(record.bestTimeS)}
            />
          )}
        </div>
      )}
    </article>
  );
}

/** Every fight is open from the start. The map only suggests which to take next. */
export function ChallengesScreen({ model, actions, fight }: ScreenProps & { fight: FightChoice | null }): JSX.Element {
  const { content } = model;
  const save = model.save.value;
  const { progress } = save;
  const fights = challengeFights(content);
  const { id: mode, encounters, name } = need(content.modes, content.game.modes.siege);
  const { difficulty } = plannedRoom(content, { mode, encounter: encounters[0] ?? "" }, save);
  const suggested = { mode, encounter: suggestedEncounter(progress, { mode, difficulty }, encounters) };
  const placeOf = (wanted: FightChoice | null | undefined): number =>
    fights.findIndex((each) => each.mode === wanted?.mode && each.encounter === wanted.encounter);
  const sealedAt = placeOf(lockedEntry(progress));
  const chosenAt = [placeOf(fight), sealedAt].find((place) => place >= 0) ?? placeOf(suggested);
  const chosen = fights[chosenAt] ?? suggested;
  const stopOf = (each: FightChoice): Stop => {
    const { objective } = configOf(content, each);
    const endless = isEndless(content, each);
    return {
      name: inLanguage(need(content.encounters, each.encounter).name),
      kind: endless ? "endless" : objective === "kill_boss" ? "boss-fight" : "plain",
      icon: endless ? Endless : OBJECTIVE_ICONS[objective],
      stars: endless ? null : recordOf(progress, { ...each, difficulty }).stars,
      suggested: placeOf(each) === placeOf(suggested),
      sealed: placeOf(each) === sealedAt,
    };
  };
  const stops = fights.map(stopOf);
  const level = need(content.difficulties, difficulty);
  const room = plannedRoom(content, chosen, save);
  return (
    <Dialog
      name="challenges"
      title={inLanguage(name)}
      subtitle={level.summary && `${inLanguage(level.name)}: ${inLanguage(level.summary)}`}
      beside={
        <p class="star-total" role="group" aria-label={t("challenges.stars")}>
          <Icon shape={Star} />
          <bdi dir="ltr">
            {stops.reduce((total, { stars }) => total + (stars ?? 0), 0)} / {encounters.length * MOST_STARS}
          </bdi>
        </p>
      }
      onClose={actions.back}
      footer={
        <>
          <LoadoutPicker model={model} actions={actions} room={room} />
          <Button kind="primary" icon={DoorOpen} onPress={() => actions.openChallengeGate(chosen)}>
            {t("challenges.toGate")}
          </Button>
        </>
      }
    >
      <ChallengeMap
        stops={stops}
        chosen={chosenAt}
        onChoose={(index) => actions.openChallenges(fights[index] ?? null)}
      />
      <Brief content={content} progress={progress} room={room} stop={stopOf(chosen)} />
    </Dialog>
  );
}
