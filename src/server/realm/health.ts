import { setTimeout as sleep } from "node:timers/promises";

/** What has not answered by then counts as down. */
const ANSWER_MS = 2000;
/** Anyone may ask, so checks begin no closer together than this, and those who ask meanwhile share one. */
const SPACING_MS = 200;

export interface HealthReport {
  readonly ok: boolean;
  readonly database: boolean;
  readonly bus: boolean;
}

/** Each says whether its part works. One that throws, or is slow to answer, has said no. */
export type HealthCheck = () => boolean | Promise<boolean>;

function allPass(checks: readonly HealthCheck[]): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ANSWER_MS, false);
    void Promise.all(checks.map(async (check) => check()))
      .then((answers) => answers.every(Boolean))
      .catch(() => false)
      .then(resolve)
      .finally(() => clearTimeout(timer));
  });
}

/** Gives the way to ask for a report. Its checks begin after the asking, so it is never out of date. */
export function healthCheckOf(checks: Record<"database" | "bus", readonly HealthCheck[]>): () => Promise<HealthReport> {
  let next: Promise<HealthReport> | undefined;
  let begunMs = -Infinity;
  async function report(): Promise<HealthReport> {
    await sleep(Math.max(0, begunMs + SPACING_MS - performance.now()));
    [next, begunMs] = [undefined, performance.now()];
    const [database, bus] = await Promise.all([allPass(checks.database), allPass(checks.bus)]);
    return { ok: database && bus, database, bus };
  }
  return () => (next ??= report());
}
