import type { Text } from "../../data/schemas/fields.ts";
import type { EffectPayload, LogRow, Run } from "../output.ts";
import type { Lanes } from "./lanes.ts";

/** Marks nearer than this share of the battle are one, so that a timeline stays small however long the log is. */
const GRAIN = 1 / 1000;

export interface Span {
  readonly from: number;
  to: number;
}

export interface Track {
  readonly kind: "emergency" | EffectPayload["source"];
  readonly name: Text | null;
  readonly casts: number[];
  castCount: number;
  /** When at least one of its effects holds. */
  readonly spans: Span[];
}

export interface LaneStory {
  /** Whom it attacks, as a lane. Of several units, the one that has fought longest. */
  readonly targets: (Span & { lane: number })[];
  readonly tracks: Track[];
  readonly arrivals: number[];
  readonly deaths: number[];
}

export interface Timeline {
  readonly lanes: LaneStory[];
  readonly environment: Track[];
}

class Encoder {
  readonly timeline: Timeline;
  private readonly laneOfUnit: readonly number[];
  private readonly endS: number;
  private readonly grainS: number;
  /** The units that keep each track's span open, with how many effects each. */
  private readonly holders = new Map<Track, Map<number, number>>();
  /** For each lane, the lane that each of its units aims at. */
  private readonly aims: Map<number, number>[];

  constructor({ all, ofUnit }: Lanes, startS: number, endS: number) {
    this.timeline = { lanes: all.map(() => ({ targets: [], tracks: [], arrivals: [], deaths: [] })), environment: [] };
    this.laneOfUnit = ofUnit;
    this.endS = endS;
    this.grainS = (endS - startS) * GRAIN;
    this.aims = all.map(() => new Map<number, number>());
  }

  private storyOf(id: number): LaneStory {
    return this.timeline.lanes[this.laneOfUnit[id - 1] as number] as LaneStory;
  }

  private trackOf(id: number, kind: Track["kind"], name: Text | null): Track {
    const tracks = id === 0 ? this.timeline.environment : this.storyOf(id).tracks;
    let track = tracks.find((each) => each.kind === kind && each.name?.en === name?.en && each.name?.ar === name?.ar);
    if (!track) tracks.push((track = { kind, name, casts: [], castCount: 0, spans: [] }));
    return track;
  }

  private mark(times: number[], t_s: number): void {
    if (t_s - (times.at(-1) ?? -Infinity) > this.grainS) times.push(t_s);
  }

  private hold(track: Track, id: number, change: number, t_s: number): void {
    const holders = this.holders.get(track) ?? new Map<number, number>();
    this.holders.set(track, holders);
    const wasHeld = holders.size > 0;
    const count = (holders.get(id) ?? 0) + change;
    if (count > 0) holders.set(id, count);
    else holders.delete(id);
    if (wasHeld === holders.size > 0) return;
    const last = track.spans.at(-1);
    if (last && (wasHeld || t_s - last.to <= this.grainS)) last.to = wasHeld ? t_s : this.endS;
    else track.spans.push({ from: t_s, to: this.endS });
  }

  private aim(id: number, targetId: number | undefined, t_s: number): void {
    const aims = this.aims[this.laneOfUnit[id - 1] as number] as Map<number, number>;
    if (targetId === undefined) aims.delete(id);
    else aims.set(id, this.laneOfUnit[targetId - 1] as number);
    const [lane] = aims.values();
    const { targets } = this.storyOf(id);
    const last = targets.at(-1);
    let from = t_s;
    if (last?.to === this.endS) {
      if (last.lane === lane) return;
      last.to = t_s;
      if (t_s - last.from <= this.grainS) from = (targets.pop() as Span).from;
    }
    if (lane !== undefined) targets.push({ from, to: this.endS, lane });
  }

  hear(row: LogRow): void {
    const { t_s } = row;
    const id = row.actor?.run_entity_id ?? 0;
    if (row.event_type === "apply" || row.event_type === "expire") {
      const track = this.trackOf(id, row.payload.source, row.payload.name);
      if (track.kind === "time_gate") this.mark(track.casts, t_s);
      this.hold(track, id, row.event_type === "apply" ? 1 : -1, t_s);
    } else if (row.event_type === "death" && row.target) {
      const dead = row.target.run_entity_id;
      const { deaths, tracks } = this.storyOf(dead);
      this.mark(deaths, t_s);
      this.aim(dead, undefined, t_s);
      for (const track of tracks) if (track.kind === "emergency") this.hold(track, dead, -Infinity, t_s);
    } else if (row.event_type === "note") {
      const { payload } = row;
      if (payload.kind === "arrival") this.mark(this.storyOf(id).arrivals, t_s);
      else if (payload.kind === "target_switch") this.aim(id, row.target?.run_entity_id, t_s);
      else if (payload.kind === "cast") {
        const track = this.trackOf(id, "ability", payload.name);
        track.castCount++;
        this.mark(track.casts, t_s);
      } else
        this.hold(this.trackOf(id, "emergency", payload.name), id, payload.kind === "emergency_start" ? 1 : -1, t_s);
    }
  }
}

/** Who cast what, whom each attacked and who fell, over time. */
export function timelineOf({ log, result }: Run, lanes: Lanes, startS: number): Timeline {
  const encoder = new Encoder(lanes, startS, result.t_decide_s);
  for (const row of log) encoder.hear(row);
  return encoder.timeline;
}
