import accountAr from "../../data/locales/realm-account.ar.json" with { type: "json" };
import accountEn from "../../data/locales/realm-account.en.json" with { type: "json" };
import socialAr from "../../data/locales/realm-social.ar.json" with { type: "json" };
import socialEn from "../../data/locales/realm-social.en.json" with { type: "json" };
import type { Refused } from "../../session/realm/api/endpoint.ts";
import { formatMoment } from "../adventure/panels/words.ts";
import { addTexts, t, type TextKey } from "../i18n.ts";

addTexts({ ar: accountAr, en: accountEn });
addTexts({ ar: socialAr, en: socialEn });

/** A reason that only a newer realm knows is told as a fault. */
export function refusedText({ reason, details }: Pick<Refused, "reason" | "details">): string {
  const { until } = details;
  return t(`refusals.${reason}` as TextKey, {
    ...details,
    ...(typeof until === "number" && { until: formatMoment(until, { dateStyle: "long", timeStyle: "short" }) }),
    defaultValue: t("refusals.server_fault"),
  });
}
