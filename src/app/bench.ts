import { t } from "../ui/i18n.ts";
import { notify, type AppModel } from "../ui/model.ts";
import type { Rooms } from "./rooms.ts";

/** `?debug&bench=N` starts a fight of N fighters by itself. It earns nothing, and leaves the lock alone. */
export async function startBench(model: AppModel, rooms: Rooms): Promise<void> {
  const query = new URLSearchParams(location.search);
  if (!query.has("debug") || !query.has("bench")) return;
  const { benchSession, BENCH_LIMITS } = await import("../game/bench.ts");
  const { min, max } = BENCH_LIMITS;
  const count = Number(query.get("bench"));
  if (Number.isInteger(count) && count >= min && count <= max) {
    rooms.begin(benchSession(model.content, count), { kind: "practice" });
  } else notify(model, { text: () => t("challenges.badBench", { least: min, most: max }), tone: "warning" });
}
