import { say } from "../read/messages.ts";
import type { Path } from "../read/problem.ts";
import type { ReportProblem, Text } from "./fields.ts";

const TEXTS = {
  needsAffects: {
    ar: "العمليات `set` و`add` و`mul` تحتاج إلى `affects`. سمِّ الرقم الذي يتغيّر، مثل `stats.def`.",
    en: "`set`, `add` and `mul` need `affects`. Name the number that changes, such as `stats.def`.",
  },
  needsShare: {
    ar: "قيمة `mitigate` و`penetrate_def` نسبة من 0 إلى 1. اكتب `0.25` للربع.",
    en: "`mitigate` and `penetrate_def` take a share from 0 to 1. Write `0.25` for a quarter.",
  },
  swarmOfOne: {
    ar: "`swarm.M` يخصّ طرفًا كاملًا. اجعل `target` إمّا `area` وإمّا `allies`.",
    en: "`swarm.M` belongs to a whole side. Make `target` either `area` or `allies`.",
  },
  oneTest: {
    ar: "يلزم هنا اختبار واحد بالضبط، مثل `self_hp_lte_pct`. ولأكثر من اختبار اكتب أكثر من قاعدة.",
    en: "This holds exactly one test, such as `self_hp_lte_pct`. For more, write more rules.",
  },
  sameWay: {
    ar: "اختبارا الصحة في اتجاه واحد. استعمل `self_hp_lte_pct` في أحدهما و`self_hp_gt_pct` في الآخر.",
    en: "Both tests on health face the same way. Use `self_hp_lte_pct` in one and `self_hp_gt_pct` in the other.",
  },
  tooClose: {
    ar: "يجب أن يفصل بين اختباري الصحة 0.01 على الأقل، وإلا بدأت القاعدة وانتهت بلا توقّف.",
    en: "The two tests on health must be at least 0.01 apart, or the rule would start and end without pause.",
  },
  overlapping: {
    ar: "`until` متحقّق حيث يبدأ تحقّق الشرط، فلن تبدأ القاعدة عنده. هل انعكس الرقمان؟",
    en: "`until` is already met where the condition begins, so the rule will not start there. Are the two swapped?",
  },
  twoSchedules: {
    ar: "`arrivals_s` يحلّ محلّ `lambda`. أبقِ أحدهما.",
    en: "`arrivals_s` stands in place of `lambda`. Keep one of the two.",
  },
  outOfOrder: {
    ar: "هذا الزمن خارج الترتيب. رتّب الأزمنة تصاعديًا.",
    en: "This time is out of order. List the times rising.",
  },
  overTotal: {
    ar: "`N0` أكبر من `total`، و`total` يشمل الأفراد الأوائل. أنقص `N0` أو زِد `total`.",
    en: "`N0` is more than `total`, which counts the first members too. Lower `N0` or raise `total`.",
  },
  needsTime: {
    ar: "الهدف `survive_T` يحتاج إلى `T_s`. أضف عدد الثواني المطلوب الصمود فيها.",
    en: "The objective `survive_T` needs `T_s`. Add the seconds to survive.",
  },
  pastLimit: {
    ar: "`T_s` بعد `time_limit_s` (وهو 600 ما لم يُذكر). أنقصه أو زِد المهلة.",
    en: "`T_s` is past `time_limit_s` (600 unless given). Lower it or raise the limit.",
  },
  idleTime: {
    ar: "لا أثر لـ`T_s` إلا مع الهدف `survive_T`. لتحديد مدة المعركة استعمل `time_limit_s`.",
    en: "`T_s` counts only with the objective `survive_T`. To limit the battle, use `time_limit_s`.",
  },
} satisfies Record<string, Text>;

interface Change {
  target: string;
  op: string;
  affects?: string | undefined;
  value: number;
}

export function checkChange({ target, op, affects, value }: Change, report: ReportProblem): void {
  if (op === "mitigate" || op === "penetrate_def") {
    if (value < 0 || value > 1) report(["value"], TEXTS.needsShare);
  } else if (affects === undefined) report(["affects"], TEXTS.needsAffects);
  else if (affects === "swarm.M" && ["self", "enemy", "ally"].includes(target)) report(["target"], TEXTS.swarmOfOne);
}

export function checkOneTest(test: object, report: ReportProblem): void {
  if (Object.values(test).filter((value) => value !== undefined).length !== 1) report([], TEXTS.oneTest);
}

interface HealthTests {
  self_hp_lte_pct?: number | undefined;
  self_hp_gt_pct?: number | undefined;
}

export function checkHealthTests(
  rule: { condition: HealthTests; until?: HealthTests | undefined },
  report: ReportProblem,
): void {
  const tests = [rule.condition, rule.until ?? {}];
  const lows = tests.flatMap((test) => test.self_hp_lte_pct ?? []);
  const highs = tests.flatMap((test) => test.self_hp_gt_pct ?? []);
  const [low, high] = [lows[0], highs[0]];
  if (lows.length === 2 || highs.length === 2) report(["until"], TEXTS.sameWay);
  else if (low === undefined || high === undefined) return;
  else if (Math.abs(high - low) < 0.01 - 1e-9) report(["until"], TEXTS.tooClose);
  else if (high < low) report(["until"], TEXTS.overlapping, "warning");
}

interface Schedule {
  N0: number;
  total?: number | undefined;
  lambda?: number | { from_s: number }[] | undefined;
  arrivals_s?: number[] | undefined;
}

export function checkSwarm({ N0, total, lambda, arrivals_s }: Schedule, report: ReportProblem): void {
  if (total !== undefined && N0 > total) report(["N0"], TEXTS.overTotal);
  if (lambda && arrivals_s) report(["arrivals_s"], TEXTS.twoSchedules);
  const steps = Array.isArray(lambda) ? lambda : [];
  const step = steps.findIndex(({ from_s }, i) => from_s <= (steps[i - 1]?.from_s ?? -1));
  if (step >= 0) report(["lambda", step, "from_s"], TEXTS.outOfOrder);
  const arrival = arrivals_s?.findIndex((atS, i) => atS < (arrivals_s[i - 1] ?? 0)) ?? -1;
  if (arrival >= 0) report(["arrivals_s", arrival], TEXTS.outOfOrder);
}

/** Every other part of a card refuses unknown keys, so a `K` could hide only in its free-form `meta`. */
export function checkNoK(value: unknown, report: ReportProblem, path: Path = []): void {
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    if (key === "K") report([...path, key], say("misplaced_k"));
    else checkNoK(inner, report, [...path, Array.isArray(value) ? Number(key) : key]);
  }
}

export function checkSurvivalTime(
  { objective, T_s, time_limit_s }: { objective: string; T_s?: number | undefined; time_limit_s: number },
  report: ReportProblem,
): void {
  if (objective !== "survive_T") {
    if (T_s !== undefined) report(["T_s"], TEXTS.idleTime, "warning");
  } else if (T_s === undefined) report(["T_s"], TEXTS.needsTime);
  else if (T_s > time_limit_s) report(["T_s"], TEXTS.pastLimit);
}
