import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n.ts";
import { prefersReducedMotion, type ScreenProps } from "../model.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { Choice, Toggle } from "../widgets/fields.tsx";
import { SavesTab } from "./saves-tab.tsx";

const TABS = ["general", "assists", "data"] as const;
const QUALITIES = ["auto", "high", "low"] as const;
const ASSISTS = ["gentlerCurve", "shorterWindow", "higherFloor"] as const;
/** Each language goes by its own name, whichever is in use. */
const LANGUAGES = [
  ["ar", "العربية"],
  ["en", "English"],
] as const;

function GeneralTab({ model, actions: { setSettings } }: ScreenProps): JSX.Element {
  const { settings } = model.save.value;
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
      <label class="row">
        <span>{t("settings.volume")}</span>
        <input
          type="range"
          min={0}
          max={1}
          step={0.1}
          value={settings.volume}
          onChange={(event) => setSettings({ volume: event.currentTarget.valueAsNumber })}
        />
      </label>
      <Toggle
        label={t("settings.vibration")}
        on={settings.vibration}
        onChange={(vibration) => setSettings({ vibration })}
      />
      <Toggle
        label={t("settings.leftHanded")}
        on={settings.leftHanded}
        onChange={(leftHanded) => setSettings({ leftHanded })}
      />
      <Toggle
        label={t("settings.reducedMotion")}
        on={prefersReducedMotion(settings)}
        onChange={(reducedMotion) => setSettings({ reducedMotion })}
      />
    </div>
  );
}

function AssistsTab({ model, actions: { setSettings } }: ScreenProps): JSX.Element {
  const { pressureMeter, assists } = model.save.value.settings;
  return (
    <div class="rows">
      <Toggle
        label={t("settings.pressureMeter")}
        about={t("settings.pressureMeterAbout")}
        on={pressureMeter}
        onChange={(on) => setSettings({ pressureMeter: on })}
      />
      {ASSISTS.map((assist) => (
        <Toggle
          key={assist}
          label={t(`settings.${assist}`)}
          about={t(`settings.${assist}About`)}
          on={assists[assist]}
          onChange={(on) => setSettings({ assists: { ...assists, [assist]: on } })}
        />
      ))}
      <small class="wide">{t("settings.nextAttempt")}</small>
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
      {tab === "assists" && <AssistsTab {...props} />}
      {tab === "data" && <SavesTab {...props} />}
    </Dialog>
  );
}
