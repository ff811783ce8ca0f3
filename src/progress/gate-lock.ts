// The lock that a gate puts on a fight, so that neither a fall nor a reload draws another bundle or seed. The save's
// open entry (entries.ts) and an adventurer's (hero/gate.ts) are both such locks, with their own fight and rewards.
import * as z from "zod/mini";
import { resolveVariant } from "../combat/variants.ts";
import { takesBundle } from "../data/bundle-fit.ts";
import { BASE_BUNDLE, MODES, REGION_STATES, TIMES_OF_DAY, type Context } from "../data/context.ts";
import type { Content } from "../data/kinds.ts";
import { find, need } from "../data/lookup.ts";

/** The count stops here, since an endless run keeps a wave for each attempt. */
export const MOST_RETRIES = 100_000;

const count = z.int().check(z.gte(0));

export const gateLock = z.strictObject({
  id: z.string(),
  bundleId: z.string(),
  resolverVersion: count,
  /** An axis that a designer adds to the resolver adds a key. */
  context: z.catchall(
    z.object({
      time_of_day: z.enum(TIMES_OF_DAY),
      region_state: z.enum(REGION_STATES),
      mode: z.enum(MODES),
      liberated: z.boolean(),
    }),
    z.union([z.string(), z.boolean()]),
  ),
  seed: count.check(z.lte(0xffffffff)),
  /** Attempts after the first. A fight that is resumed is still the same attempt. */
  retries: count.check(z.lte(MOST_RETRIES)),
  /** How often this attempt has been resumed. Only the tab that resumed it last may go on with it. */
  resumes: z.optional(count),
});
export type GateLock = z.output<typeof gateLock>;

/** What a gate shows before it is entered, and locks when it is. */
export type LockTerms = Pick<GateLock, "bundleId" | "resolverVersion" | "context">;

/** One tab's hold on one attempt. */
export type LockClaim = Pick<GateLock, "id" | "retries" | "resumes">;

/** The bundle in which the encounter is fought: this one, unless the content lacks it or the encounter does not take it. */
export function playableBundle(content: Content, encounterId: string, bundleId: string): string {
  const encounter = need(content.encounters, encounterId);
  const fits =
    find(content.bundles, bundleId) && takesBundle(encounter, need(content.configs, encounter.config), bundleId);
  return fits ? bundleId : BASE_BUNDLE;
}

/** `fallback` says that the resolver had no bundle for these runes. */
export function lockTermsFor(content: Content, encounterId: string, runes: Context): LockTerms & { fallback: boolean } {
  const { bundleId, resolverVersion, context, fallback } = resolveVariant(content.resolver, runes);
  return {
    bundleId: playableBundle(content, encounterId, bundleId),
    resolverVersion,
    context,
    fallback,
  };
}

/** `serial` counts the holder's locks, this one included, so that no two of them share an id. */
export function newLock(serial: number, { bundleId, resolverVersion, context }: LockTerms, seed: number): GateLock {
  return { id: `${serial}-${seed}`, bundleId, resolverVersion, context, seed, retries: 0 };
}

export function retriedLock<Lock extends GateLock>(lock: Lock): Lock {
  const next = { ...lock, retries: Math.min(MOST_RETRIES, lock.retries + 1) };
  delete next.resumes;
  return next;
}

export function resumedLock<Lock extends GateLock>(lock: Lock): Lock {
  return { ...lock, resumes: (lock.resumes ?? 0) + 1 };
}

/** False once the lock has been closed, or another tab has restarted or resumed its fight. */
export function holdsLock(lock: LockClaim | null | undefined, claim: LockClaim): boolean {
  return lock?.id === claim.id && lock.retries === claim.retries && (lock.resumes ?? 0) <= (claim.resumes ?? 0);
}

/** Names one attempt, however often it is resumed. */
export function attemptKey({ id, retries }: LockClaim): string {
  return `${id}/${retries}`;
}
