import { forgetHits } from "../../combat/hit.ts";
import { CAP_LIMITS } from "../../data/cap-limits.ts";
import type { WorldEvent } from "../../world/events.ts";
import type { Fighter, Setup, WorldState } from "../../world/state.ts";
import { toSeconds, toSteps } from "../../world/time.ts";
import { SnapshotDecoder, type DecodedFrame } from "../codec/decoder.ts";
import { stockProps } from "../codec/layout.ts";
import { SHARED, type Shared } from "../codec/tables.ts";

/** Its clock is put right by one step this often, which nobody sees. */
const ADJUST_EVERY = 12;
const LEAD_MEMORY_STEPS = toSteps(2);
/** Further behind than this, as after a hidden tab, it leaps. */
const MOST_LEAD = toSteps(0.75);

/** A shared world as one player sees it: a little late, gliding from frame to frame, with his own team on the side `player`. */
export class Interpolation {
  readonly state: WorldState;
  readonly #decoder: SnapshotDecoder<Shared>;
  readonly #fighterId: number;
  readonly #frameSteps: number;
  /** The picture runs this many steps behind the newest frame at the worst moment, so that it always has one to glide to. */
  readonly #leastLead: number;
  #now: DecodedFrame;
  readonly #ahead: DecodedFrame[] = [];
  #tick: number;
  readonly #leads: number[] = [];
  #steps = 0;

  constructor(setup: Setup, fighterId: number, first: Uint8Array, frameSteps: number) {
    this.#frameSteps = frameSteps;
    this.#leastLead = frameSteps + 1;
    this.#decoder = new SnapshotDecoder(SHARED, stockProps(setup));
    this.#fighterId = fighterId;
    this.#now = this.#decoder.decode(first);
    this.#tick = this.#now.tick;
    this.state = this.#show().state;
  }

  /** Gives the frame's tick. */
  receive(frame: Uint8Array): number {
    const decoded = this.#decoder.decode(frame);
    this.#ahead.push(decoded);
    if (decoded.tick - this.#tick > MOST_LEAD) {
      this.#leads.length = 0;
      this.#goTo(decoded.tick - this.#leastLead - this.#frameSteps);
    }
    return decoded.tick;
  }

  step(): WorldEvent[] {
    const newest = (this.#ahead.at(-1) ?? this.#now).tick;
    if (this.#leads.push(newest - this.#tick) > LEAD_MEMORY_STEPS) this.#leads.shift();
    const spare = ++this.#steps % ADJUST_EVERY === 0 ? Math.min(...this.#leads) - this.#leastLead : 0;
    const gain = spare < 0 ? -1 : spare > 1 ? 1 : 0;
    for (const [index, lead] of gain === 0 ? [] : this.#leads.entries()) this.#leads[index] = lead - gain;
    return this.#goTo(Math.min(newest, this.#tick + 1 + gain));
  }

  #goTo(tick: number): WorldEvent[] {
    const events: WorldEvent[] = [];
    for (let next = this.#ahead[0]; next && next.tick <= tick; next = this.#ahead[0]) {
      this.#now = next;
      this.#ahead.shift();
      this.#tick = next.tick;
      events.push(...this.#show().events);
    }
    if (this.#tick !== tick || events.length === 0) {
      this.#tick = tick;
      this.#show();
    }
    for (const event of events) this.#enterInLedger(event);
    return events;
  }

  /** Only a cap's gauge and a boss's report look back, so other ledgers stay short. */
  #enterInLedger(event: WorldEvent): void {
    if (event.type !== "hit" && event.type !== "dot") return;
    const victim = event.type === "hit" ? event.victim : event.fighter;
    const quietS = toSeconds(this.#tick) - (victim.ledger.at(-1)?.t_s ?? 0);
    if (!victim.boss && quietS > CAP_LIMITS.window_s.max) forgetHits(victim);
    victim.ledger.push(event.row);
  }

  #show(): Shared {
    const shared = this.#decoder.show(this.#now, this.#ahead[0], this.#tick);
    const { state, events } = shared;
    const me = state.fighters.find(({ id }) => id === this.#fighterId);
    if (!me) throw new Error("A frame from the realm lacks the player's hero");
    // One who has just left is named only by events.
    const named = events.flatMap((event): Fighter[] =>
      "fighter" in event ? [event.fighter] : "victim" in event ? [event.victim, event.attacker] : [],
    );
    const fighters = new Set([...state.fighters, ...named]);
    for (const fighter of fighters)
      if (fighter.role === "hero" && fighter !== me) Object.assign(fighter, { role: "player" });
    const ownSide = me.side;
    if (ownSide !== "player") {
      const attacks = new Set([
        ...state.attacks,
        ...events.flatMap((event) => ("attack" in event ? [event.attack] : [])),
      ]);
      for (const sided of [...fighters, ...attacks, ...state.fields])
        Object.assign(sided, {
          side: sided.side === ownSide ? "player" : sided.side === "neutral" ? "neutral" : "enemy",
        });
    }
    return shared;
  }
}
