import type { Language } from "../../data/schemas/fields.ts";
import { textTable, type TextColumn } from "../table.ts";
import type { StoryRow } from "./story-bot.ts";

const DONE = { ar: "تمّت", en: "done" };
const STUCK = { ar: "تعثّر", en: "stuck" };

export function storyTable(rows: readonly StoryRow[], language: Language): string {
  const minutesBy = (row: StoryRow): number =>
    rows.slice(0, rows.indexOf(row) + 1).reduce((sum, { timeS }) => sum + timeS / 60, 0);
  const columns: TextColumn<StoryRow>[] = [
    [{ ar: "المهمة", en: "quest" }, ({ quest }) => quest],
    [{ ar: "النتيجة", en: "outcome" }, ({ done }) => (done ? DONE : STUCK)[language]],
    [{ ar: "الزمن", en: "time_s" }, ({ timeS }) => timeS.toFixed(0)],
    [{ ar: "مجموع_الدقائق", en: "total_min" }, (row) => minutesBy(row).toFixed(1)],
    [{ ar: "تناسب", en: "suits" }, ({ suits }) => suits],
    [{ ar: "المستوى", en: "level" }, ({ level }) => level],
    [{ ar: "القتلى", en: "kills" }, ({ kills }) => kills],
    [{ ar: "العثرات", en: "setbacks" }, ({ setbacks }) => setbacks],
    [{ ar: "الجرعات", en: "potions" }, ({ potions }) => potions],
    [{ ar: "الذهب", en: "gold" }, ({ gold }) => gold],
  ];
  return textTable(columns, 2, rows, language);
}
