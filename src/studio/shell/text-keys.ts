import type lab from "../../data/locales/studio-lab.en.json";
import type trial from "../../data/locales/studio-trial.en.json";
import type run from "../../data/locales/studio-run.en.json";
import type studio from "../../data/locales/studio.en.json";

/** A pair of files in `data/locales` has one section, which is named here so that `t` knows its keys. */
declare module "../../ui/i18n.ts" {
  interface StudioTexts {
    lab: typeof lab.lab;
    run: typeof run.run;
    studio: typeof studio.studio;
    trial: typeof trial.trial;
  }
}
