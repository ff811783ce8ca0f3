import type { LedgerRow } from "../combat/hit.ts";
import { CAP_LIMITS } from "../data/cap-limits.ts";
import { EVENTS, WORLD_SNAPSHOT, type Snapshot } from "../snapshot/snapshot.ts";
import { FIGHTER } from "../snapshot/state-tables.ts";
import type { WorldEvent } from "../world/events.ts";
import { fighterById } from "../world/fighters/fighters.ts";
import type { Setup, WorldState, WorldView } from "../world/state.ts";
import { toSteps } from "../world/time.ts";
import { DamagedReplayError } from "./digits.ts";
import type { Film } from "./film-writer.ts";
import { FilmReader } from "./film-reader.ts";
import type { Session } from "../game/session.ts";

/** No picture looks further back into a ledger than a cap does. */
const LEDGER_TICKS = toSteps(CAP_LIMITS.window_s.max);

/** A fight rebuilt from its film, for all that watch a world. No rule runs. Throws `DamagedReplayError` for a film that cannot be. */
export class Playback implements Session, WorldView {
  readonly setup: Setup;
  readonly state: WorldState;
  /** Like `position`, `seek` and `turningPoints`, it counts from the film's start, where the world's tick may be any. */
  readonly lastTick: number;
  readonly #firstTick: number;
  readonly #reader: FilmReader;
  readonly #ledgers = new Set<LedgerRow[]>();

  constructor(setup: Setup, film: Film) {
    this.setup = setup;
    this.lastTick = film.ticks;
    this.#firstTick = film.firstTick;
    this.#reader = new FilmReader(film, WORLD_SNAPSHOT);
    if (!this.#reader.lasting(FIGHTER).some(({ id }) => id === setup.heroId))
      throw new DamagedReplayError(`film.tables.${FIGHTER.name}`);
    this.state = this.#show(film.firstTick).state;
  }

  get world(): WorldView {
    return this;
  }

  get position(): number {
    return this.state.tick - this.#firstTick;
  }

  /** The ticks at which a wave came, a boss changed or the fight ended. */
  get turningPoints(): number[] {
    return [EVENTS.wave, EVENTS.phase, EVENTS.ended]
      .flatMap((table) => this.#reader.births(table))
      .map((tick) => tick - this.#firstTick);
  }

  /** Goes on by one tick, unless the film has ended. It needs no command. */
  step(): readonly WorldEvent[] {
    if (this.position >= this.lastTick) return [];
    const { events } = this.#show(this.state.tick + 1);
    this.#enter(events);
    return events;
  }

  seek(wanted: number): void {
    const tick = this.#firstTick + Math.min(this.lastTick, Math.max(0, Math.round(wanted)));
    for (const ledger of this.#ledgers) ledger.length = 0;
    this.#ledgers.clear();
    for (let past = Math.max(this.#firstTick, tick - LEDGER_TICKS); past <= tick; past++) {
      this.#enter([...this.#reader.listed(EVENTS.hit, past), ...this.#reader.listed(EVENTS.dot, past)]);
    }
    this.#show(tick);
  }

  #show(tick: number): Snapshot {
    const frame = this.#reader.row(WORLD_SNAPSHOT, 0, tick);
    const moveReadyTicks = Object.fromEntries(frame.moveReadyTicks.map((ready) => [ready.move, ready.tick]));
    const hero = fighterById(frame.state, this.setup.heroId);
    if (!hero) throw new DamagedReplayError(`film.tables.${FIGHTER.name}`);
    Object.assign(hero, { moveReadyTicks, readyAtS: frame.readyAtS });
    return frame;
  }

  #enter(events: readonly WorldEvent[]): void {
    for (const event of events) {
      if (event.type !== "hit" && event.type !== "dot") continue;
      const { ledger } = event.type === "hit" ? event.victim : event.fighter;
      ledger.push(event.row);
      this.#ledgers.add(ledger);
    }
  }
}
