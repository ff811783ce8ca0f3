import { FOREVER } from "../net/api/accounts.ts";
import { formatMoment } from "../ui/adventure/panels/words.ts";
import { t } from "../ui/i18n.ts";

/** On the operator's own clock. */
export function formatWhen(ms: number): string {
  return formatMoment(ms, { dateStyle: "medium", timeStyle: "short" });
}

export function formatUntil(ms: number): string {
  return ms >= FOREVER ? t("admin.forGood") : t("admin.until", { when: formatWhen(ms) });
}
