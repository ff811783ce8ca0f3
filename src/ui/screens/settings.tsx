import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RANGES } from "../../game/save/settings.ts";
import { t } from "../i18n.ts";
import { prefersReducedMotion, type ScreenProps } from "../model.ts";
import "../styles/settings.css";
import { Dialog } from "../widgets/dialog.tsx";
import { Choice, Toggle } from "../widgets/fields.tsx";
import { Slider } from "../widgets/slider.tsx";
import { KeysTab } from "./keys-tab.tsx";
import { SavesTab } from "./saves-tab.tsx";

const TABS = ["general", "comfort", "keys", "assists", "data"] as const;
const QUALITIES = ["auto", "high", "low"] as const;
const ASSISTS = ["gentlerCurve", "shorterWindow", "higherFloor"] as const;
/** Each language goes by its own name, whichever is in use. */
const LANGUAGES = [
  ["ar", "العربية"],
  ["en", "English"],
] as const;

function Amount({ model, actions, name }: ScreenProps & { name: keyof typeof RANGES }): JSX.Element {
  return (
    <Slider
      label={t(`settings.${name}`)}
      range={RANGES[name]}
      value={model.save.value.settings[name]}
      onChange={(value) => actions.setSettings({ [name]: value })}
    />
  );
}

function Switch({
  model,
  actions,
  name,
}: ScreenProps & { name: "vibration" | "leftHanded" | "colourSafe" }): JSX.Element {
  return (
    <Toggle
      label={t(`settings.${name}`)}
      on={model.save.value.settings[name]}
      onChange={(on) => actions.setSettings({ [name]: on })}
    />
  );
}

function GeneralTab(props: ScreenProps): JSX.Element {
  const { settings } = props.model.save.value;
  const { setSettings } = props.actions;
  return (
    <div class="rows">
      <div class="row">
        <span>{t("settings.language")}</span>
        <Choice
          label={t("settings.language")}
          options={LANGUAGES}
          value={settings.language}
          onChange={(language) => setSettings({ language })}
        />
      </div>
      <div class="row">
        <span>{t("settings.quality")}</span>
        <Choice
          label={t("settings.quality")}
          options={QUALITIES.map((quality) => [quality, t(`settings.qualities.${quality}`)])}
          value={settings.quality}
          onChange={(quality) => setSettings({ quality })}
        />
      </div>
      <Amount {...props} name="volume" />
      <Amount {...props} name="musicVolume" />
      <Amount {...props} name="effectsVolume" />
      <Switch {...props} name="vibration" />
      {"audioSession" in navigator && <small>{t("settings.silentSwitch")}</small>}
    </div>
  );
}

function ComfortTab(props: ScreenProps): JSX.Element {
  return (
    <div class="rows">
      <Amount {...props} name="controlSize" />
      <Switch {...props} name="leftHanded" />
      <Amount {...props} name="lookSpeed" />
      <Toggle
        label={t("settings.reducedMotion")}
        on={prefersReducedMotion(props.model.save.value.settings)}
        onChange={(reducedMotion) => props.actions.setSettings({ reducedMotion })}
      />
      <Amount {...props} name="textSize" />
      <Switch {...props} name="colourSafe" />
    </div>
  );
}

function Assists(props: ScreenProps): JSX.Element {
  const { assists } = props.model.save.value.settings;
  const { setSettings } = props.actions;
  return (
    <>
      <Amount {...props} name="gameSpeed" />
      {ASSISTS.map((assist) => (
        <Toggle
          key={assist}
          label={t(`settings.${assist}`)}
          about={t(`settings.${assist}About`)}
          on={assists[assist]}
          onChange={(on) => setSettings({ assists: { ...assists, [assist]: on } })}
        />
      ))}
      <small>{t("settings.nextAttempt")}</small>
    </>
  );
}

function AssistsTab(props: ScreenProps): JSX.Element {
  return (
    <div class="rows">
      <Toggle
        label={t("settings.pressureMeter")}
        about={t("settings.pressureMeterAbout")}
        on={props.model.save.value.settings.pressureMeter}
        onChange={(on) => props.actions.setSettings({ pressureMeter: on })}
      />
      {props.model.adventure.value?.shared ? <small>{t("realm.rules")}</small> : <Assists {...props} />}
    </div>
  );
}

export function SettingsDialog(props: ScreenProps): JSX.Element {
  const [tab, setTab] = useState<(typeof TABS)[number]>("general");
  return (
    <Dialog name="settings" title={t("settings.title")} onClose={() => (props.model.overlay.value = null)}>
      <Choice
        label={t("settings.title")}
        options={TABS.map((name) => [name, t(`settings.${name}`)])}
        value={tab}
        onChange={setTab}
      />
      {tab === "general" && <GeneralTab {...props} />}
      {tab === "comfort" && <ComfortTab {...props} />}
      {tab === "keys" && <KeysTab {...props} />}
      {tab === "assists" && <AssistsTab {...props} />}
      {tab === "data" && <SavesTab {...props} />}
    </Dialog>
  );
}
