import accountAr from "../../data/locales/realm-account.ar.json" with { type: "json" };
import accountEn from "../../data/locales/realm-account.en.json" with { type: "json" };
import socialAr from "../../data/locales/realm-social.ar.json" with { type: "json" };
import socialEn from "../../data/locales/realm-social.en.json" with { type: "json" };
import type { Details, Refused } from "../../net/api/endpoint.ts";
import { formatMoment } from "../adventure/panels/words.ts";
import { addTexts, t, type TextKey } from "../i18n.ts";

addTexts({ ar: accountAr, en: accountEn });
addTexts({ ar: socialAr, en: socialEn });

/** A ban may have an end and a reason, or neither. */
const BAN_DETAILS = ["until", "reason"] as const;

/** A reason that only a newer realm knows is shown as a fault. */
export function refusedText({ reason, details }: Pick<Refused, "reason" | "details">): string {
  const { until } = details;
  const values: Details = {
    ...details,
    ...(typeof until === "number" && { until: formatMoment(until, { dateStyle: "long", timeStyle: "short" }) }),
  };
  const text = t(`refusals.${reason}` as TextKey, { ...values, defaultValue: t("refusals.server_fault") });
  const ban = reason === "banned" ? BAN_DETAILS.filter((detail) => values[detail]) : [];
  return [text, ...ban.map((detail) => t(`realm.ban.${detail}`, values))].join(" ");
}
