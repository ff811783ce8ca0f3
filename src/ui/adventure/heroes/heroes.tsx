// Choosing and making a hero. Start here.
import { Play, Plus, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { AdventureContent } from "../../../data/kinds.ts";
import { find } from "../../../data/lookup.ts";
import type { Hero } from "../../../progress/hero/hero.ts";
import type { UnreadableHero } from "../../../game/save/heroes.ts";
import { MOST_SAVED_HEROES } from "../../../game/save/save.ts";
import { fitName } from "../../../game/save/player-name.ts";
import { inLanguage, t } from "../../i18n.ts";
import type { AppModel } from "../../model.ts";
import { Button } from "../../widgets/button.tsx";
import { Dialog } from "../../widgets/dialog.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { heroColourOf, Portrait } from "./portrait.tsx";
import { storyProgress } from "../quests/quest-facts.ts";
import { NewHero, type Home } from "./new-hero.tsx";

/** Where heroes are kept. */
export interface HeroRoster {
  /** Reading it in a component redraws the component when it changes. */
  readonly read: () => { heroes: readonly Hero[]; unreadable: readonly UnreadableHero[] };
  readonly create: (name: string, team: string) => void;
  readonly play: (heroId: string) => void;
  readonly remove: (heroId: string) => void;
  readonly discard?: (hero: UnreadableHero) => void;
}

interface HeroesProps {
  readonly model: AppModel;
  readonly content: AdventureContent;
  readonly roster: HeroRoster;
  readonly home?: Home;
}

function Summary({ content, hero }: { content: AdventureContent; hero: Hero | UnreadableHero }): JSX.Element {
  if ("stored" in hero) {
    return (
      <span class="about">
        <bdi>{fitName(hero.name ?? "")}</bdi>
        <small class="caution">{t(`adventure.heroes.${hero.kind}`)}</small>
      </span>
    );
  }
  const region = find(content.regions, hero.region);
  const { done, all } = storyProgress(content, hero);
  return (
    <>
      <Portrait colour={heroColourOf(content, hero)} helm />
      <span class="about">
        <bdi>{hero.name}</bdi>
        <small>
          {t("adventure.level", { level: hero.level })}
          {region && ` · ${inLanguage(region.name)}`}
        </small>
        <span class="bar" style={{ "--share": done / all }}>
          <i class="fill" />
        </span>
      </span>
    </>
  );
}

export function Heroes({ model, content, roster, home }: HeroesProps): JSX.Element {
  const { heroes, unreadable } = roster.read();
  const [creating, setCreating] = useState(false);
  const [doomed, setDoomed] = useState<Hero | UnreadableHero | null>(null);
  const remove = (hero: Hero | UnreadableHero): void => {
    setDoomed(null);
    if ("stored" in hero) roster.discard?.(hero);
    else roster.remove(hero.id);
  };
  const deleteButton = (hero: Hero | UnreadableHero): JSX.Element => (
    <Button
      kind="quiet"
      icon={Trash2}
      label={t("adventure.heroes.delete", { name: hero.name ?? "" })}
      onPress={() => setDoomed(hero)}
    />
  );
  const close = (): void => void (model.overlay.value = null);
  if (creating || heroes.length + unreadable.length === 0)
    return (
      <NewHero
        model={model}
        home={home}
        onCreate={roster.create}
        onClose={creating ? () => setCreating(false) : close}
      />
    );
  if (doomed) {
    return (
      <Dialog
        key="delete"
        name="delete-hero"
        title={t("adventure.heroes.deleteTitle")}
        footer={
          <>
            <button type="button" class="button danger" onClick={() => remove(doomed)}>
              <Icon shape={Trash2} />
              {t("adventure.heroes.deleteYes")}
            </button>
            <Button kind="primary" onPress={() => setDoomed(null)}>
              {t("adventure.heroes.keep")}
            </Button>
          </>
        }
      >
        <div class="hero-card">
          <Summary content={content} hero={doomed} />
        </div>
        <p role="alert">{home?.deleteAsk ?? t("adventure.heroes.deleteAsk")}</p>
      </Dialog>
    );
  }
  return (
    <Dialog
      key="list"
      name="heroes"
      title={t("adventure.heroes.title")}
      subtitle={home?.line ?? t("adventure.heroes.choose")}
      beside={home?.button}
      onClose={close}
      footer={
        heroes.length + unreadable.length < MOST_SAVED_HEROES ? (
          <Button icon={Plus} onPress={() => setCreating(true)}>
            {t("adventure.heroes.new")}
          </Button>
        ) : (
          <p class="caution">{t("adventure.heroes.full", { most: MOST_SAVED_HEROES })}</p>
        )
      }
    >
      <ul class="stack">
        {heroes.map((hero) => (
          <li key={hero.id}>
            <button type="button" class="button hero-card" onClick={() => roster.play(hero.id)}>
              <Summary content={content} hero={hero} />
              <Icon shape={Play} />
            </button>
            {deleteButton(hero)}
          </li>
        ))}
        {unreadable.map((hero, place) => (
          <li key={place}>
            <div class="hero-card">
              <Summary content={content} hero={hero} />
            </div>
            {deleteButton(hero)}
          </li>
        ))}
      </ul>
      {home?.answer}
    </Dialog>
  );
}
