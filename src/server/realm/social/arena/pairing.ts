import type { AdventureContent } from "../../../../data/kinds.ts";

type Rules = Pick<AdventureContent["realm"]["arena"], "window" | "window_per_s">;

/** One hero, or two who fight on one side. */
export interface QueueTicket {
  readonly heroIds: readonly string[];
  /** Their mean. */
  readonly rating: number;
  readonly since: number;
}

export type Pairing = readonly [readonly string[], readonly string[]];

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** What the first side gains, and the second loses, for a `score` of 1, ½ or 0. */
export function eloChange(k: number, own: number, other: number, score: number): number {
  const change = k * (score - 1 / (1 + 10 ** ((other - own) / 400)));
  // Halves round alike for both sides.
  return change < 0 ? 0 - Math.round(-change) : Math.round(change);
}

/** Of four who came alone, the strongest stands with the weakest. */
function sidesOf(tickets: readonly QueueTicket[], sideSize: number): Pairing {
  const ordered = tickets.toSorted((a, b) => b.heroIds.length - a.heroIds.length || a.rating - b.rating);
  const ids = ordered.flatMap(({ heroIds }) => heroIds);
  if (tickets.length === 4) ids.unshift(...ids.splice(-1));
  return [ids.slice(0, sideSize), ids.slice(sideSize)];
}

/** The tickets nearest to the first one's rating that fill a match with it. */
function nearestMatch(
  first: QueueTicket,
  others: readonly QueueTicket[],
  sideSize: number,
  window: number,
): QueueTicket[] | undefined {
  const gap = ({ rating }: QueueTicket): number => Math.abs(rating - first.rating);
  const near = [first, ...others.filter((each) => gap(each) <= window).sort((a, b) => gap(a) - gap(b))];
  const ofSize = (size: number, count: number): QueueTicket[] =>
    near.filter(({ heroIds }) => heroIds.length === size).slice(0, count);
  const widest = (tickets: QueueTicket[]): number => Math.max(...tickets.map(gap));
  return (sideSize === 1 ? [0] : [2, 1, 0])
    .map((pairs) => [...ofSize(2, pairs), ...ofSize(1, 2 * (sideSize - pairs))])
    .filter((tickets) => tickets.includes(first) && tickets.flatMap(({ heroIds }) => heroIds).length === 2 * sideSize)
    .sort((a, b) => widest(a) - widest(b))[0];
}

/** Whoever has waited longest chooses first, within a window that has widened as he waited. */
export function pairUp(tickets: readonly QueueTicket[], sideSize: number, ms: number, rules: Rules): Pairing[] {
  let waiting = tickets.toSorted((a, b) => a.since - b.since);
  const pairings: Pairing[] = [];
  for (const first of waiting) {
    if (!waiting.includes(first)) continue;
    const window = rules.window + (rules.window_per_s * Math.max(0, ms - first.since)) / 1000;
    const match = nearestMatch(
      first,
      waiting.filter((each) => each !== first),
      sideSize,
      window,
    );
    if (!match) continue;
    waiting = waiting.filter((each) => !match.includes(each));
    pairings.push(sidesOf(match, sideSize));
  }
  return pairings;
}
