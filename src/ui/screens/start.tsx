import { Castle, Compass, Download, Film, Globe, Languages, Link, PencilRuler, Play, Settings } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { need } from "../../data/lookup.ts";
import { lockedEntry } from "../../progress/entries.ts";
import { isChallenge, roomOfEntry } from "../../game/entry.ts";
import { fitName, NAME_LIMIT } from "../../game/save/player-name.ts";
import { inLanguage, language, t } from "../i18n.ts";
import { playerName, playerTeam, type AppModel, type ScreenProps } from "../model.ts";
import { Button } from "../widgets/button.tsx";
import { Icon } from "../widgets/icon.tsx";
import { fitsLimit, TextField } from "../widgets/text-field.tsx";
import { Grants } from "./grants.tsx";

function NameField({ model, actions }: ScreenProps): JSX.Element {
  // While the field is in use it may be empty. A name that is too long stays in it, unsaved, until it is shortened.
  const [draft, setDraft] = useState<{ typed: string; before: string | null } | null>(null);
  const take = (typed: string): void => {
    const before = draft ? draft.before : model.save.value.name;
    setDraft({ typed, before });
    // Keeping the part that fitted a moment ago would be a cut after all.
    actions.setProfile({ name: fitsLimit(typed, NAME_LIMIT) ? fitName(typed.trim()).trim() || null : before });
  };
  return (
    <label class="field">
      <span>{t("start.name")}</span>
      <TextField
        limit={NAME_LIMIT}
        name="player"
        dir="auto"
        autocomplete="nickname"
        enterkeyhint="go"
        spellcheck={false}
        value={draft?.typed ?? playerName(model.content, model.save.value)}
        onInput={take}
        onBlur={() => setDraft((now) => (now && !fitsLimit(now.typed, NAME_LIMIT) ? now : null))}
      />
    </label>
  );
}

/** The locked fight if there is one, else the gate. */
function continuesTo({ content, save }: AppModel): string {
  const entry = lockedEntry(save.value.progress);
  if (!entry) return t("hud.gate");
  const { room } = roomOfEntry(content, entry);
  const { name } = isChallenge(content, room)
    ? need(content.encounters, room.encounter)
    : need(content.bundles, room.bundle);
  const wave = entry.checkpoint?.wave;
  return wave === undefined ? inLanguage(name) : t("start.atWave", { name: inLanguage(name), wave });
}

export function StartScreen({ model, actions }: ScreenProps): JSX.Element {
  const { content } = model;
  const save = model.save.value;
  const picture = model.picture.value;
  const install = model.install.value;
  const linked = model.linkedFight.value;
  const teams = Object.values(content.teams).sort((a, b) => a.order - b.order);
  const { treasury } = save.progress;
  return (
    <div class="start-screen">
      <nav>
        <Button
          icon={Languages}
          onPress={() => actions.setSettings({ language: language.value === "ar" ? "en" : "ar" })}
        >
          <span lang={language.value === "ar" ? "en" : "ar"}>{t("start.otherLanguage")}</span>
        </Button>
        <Button
          icon={Settings}
          label={t("settings.title")}
          onPress={() => (model.overlay.value = { name: "settings" })}
        />
        <Button icon={Film} label={t("replays.list")} onPress={actions.openReplays} />
        <a
          class="button round"
          href={`studio.html?lang=${language.value}`}
          aria-label={t("start.studio")}
          title={t("start.studio")}
        >
          <Icon shape={PencilRuler} />
        </a>
        {install && (
          <Button icon={Download} onPress={install}>
            <span class="to-install">{t("start.install")}</span>
          </Button>
        )}
      </nav>
      <form
        class="panel start"
        onSubmit={(event) => {
          event.preventDefault();
          actions.enterCourtyard();
        }}
      >
        <h1>{t("start.title")}</h1>
        <p>{t("start.subtitle")}</p>
        {(picture === "noWebgl" || picture === "failed") && (
          <p class="caution" role="alert">
            {t(`picture.${picture}`)}
          </p>
        )}
        <div class="fields">
          <NameField model={model} actions={actions} />
          <label class="field">
            <span>{t("start.team")}</span>
            <select
              name="team"
              value={playerTeam(content, save).id}
              onChange={(event) => actions.setProfile({ team: event.currentTarget.value })}
            >
              {teams.map((team) => (
                <option key={team.id} value={team.id}>
                  {inLanguage(team.name)}
                </option>
              ))}
            </select>
          </label>
        </div>
        <button type="submit" class="button primary">
          {t("start.enter")}
        </button>
        {save.hasPlayed && (
          <Button icon={Play} onPress={actions.continueGame}>
            {t("start.continue")}
            <small>{continuesTo(model)}</small>
          </Button>
        )}
        {linked && (
          <Button kind="quiet" icon={Link} onPress={() => actions.enterLinked(linked)}>
            {t("start.linkedFight")}
          </Button>
        )}
      </form>
      <aside>
        <button type="button" class="button to-adventure" onClick={actions.openAdventure}>
          <span class="emblem">
            <Icon shape={Compass} />
          </span>
          <span>
            {t("start.adventure")}
            <small>{t("start.adventureLine")}</small>
          </span>
        </button>
        <button type="button" class="button to-challenges" onClick={() => actions.openChallenges(null)}>
          <Icon shape={Castle} />
          {inLanguage(need(content.modes, content.game.modes.siege).name)}
        </button>
        <button
          type="button"
          class={`button to-realm${model.hasRealm.value ? " here" : ""}`}
          onClick={actions.openRealm}
        >
          <Icon shape={Globe} />
          <span>
            {t(model.hasRealm.value ? "start.realm" : "start.online")}
            {model.hasRealm.value && <small>{t("start.realmLine")}</small>}
          </span>
        </button>
        {treasury.length > 0 && <Grants content={content} grants={treasury} label={t("start.treasury")} />}
      </aside>
    </div>
  );
}
