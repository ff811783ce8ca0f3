import { formatProblem, type Problem } from "../data/read/problem.ts";
import type { Text } from "../data/schemas/fields.ts";

/** A scenario that cannot be read. `message` lists every problem in English; `problems` has both languages. */
export class ScenarioError extends Error {
  override readonly name = "ScenarioError";
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(problems.map((problem) => formatProblem(problem, "en")).join("\n"));
    this.problems = problems;
  }
}

/** A request that cannot be carried out, with its cause in both languages. */
export class Refusal extends Error {
  readonly text: Text;

  constructor(text: Text) {
    super(text.en);
    this.text = text;
  }
}

export const RUN_LIMITS = {
  windows: 200_000,
  units: 50_000,
  log_rows: 2_000_000,
  hits: 2_000_000,
  parts: 5_000_000,
} as const;

const LIMIT_TEXTS: Record<keyof typeof RUN_LIMITS, Text> = {
  windows: {
    ar: "تجاوزت المعركة 200,000 نافذة فأُوقفت. أنقص `time_limit_s` أو أطِل أزمنة التبريد.",
    en: "The run passed the limit of 200,000 windows and was stopped. Lower `time_limit_s`, or lengthen cooldowns.",
  },
  units: {
    ar: "تجاوزت المعركة 50,000 وحدة فأُوقفت. أعطِ السرب `total` أو أنقص `lambda`.",
    en: "The run passed the limit of 50,000 units and was stopped. Give the swarm a `total`, or a lower `lambda`.",
  },
  log_rows: {
    ar: "تجاوز السجل 2,000,000 سطر فأُوقفت المعركة. اطلب النتيجة وحدها (`--summary` أو `log: false`).",
    en: "The run passed the limit of 2,000,000 log rows and was stopped. Ask for the result alone (`--summary`, `log: false`).",
  },
  hits: {
    ar: "تجاوزت المعركة 2,000,000 ضربة فأُوقفت. أنقص `HPS` أو `time_limit_s`.",
    en: "The run passed the limit of 2,000,000 hits and was stopped. Lower `HPS` or `time_limit_s`.",
  },
  parts: {
    ar: "تجاوزت قدرات الوحدات وقواعد طوارئها وتأثيراتها الجارية 5,000,000 في وقت واحد، فأُوقفت المعركة. أنقص `count` أو قدرات البطاقات.",
    en: "The run passed the limit of 5,000,000 abilities, emergency rules and effects at once, and was stopped. Lower `count`, or give the cards fewer abilities.",
  },
};

/** A run that grew past one of the simulator's limits. */
export class LimitError extends Refusal {
  override readonly name = "LimitError";
  readonly limit: keyof typeof RUN_LIMITS;

  constructor(limit: keyof typeof RUN_LIMITS) {
    super(LIMIT_TEXTS[limit]);
    this.limit = limit;
  }
}
