import { batch, signal, type Signal } from "@preact/signals";
import type { SoundCue } from "../../data/schemas/sound.ts";
import type { ChatLine } from "../../net/api/chat.ts";
import type { Summons } from "../../net/api/pushes.ts";
import type { RealmLink } from "../../net/client/link.ts";
import type { FightKind, FightStatus } from "../../net/codec/messages.ts";
import { heroOf } from "../../world/fighters/fighters.ts";
import { update } from "../adventure/view-model/view-model.ts";

/** How long a summons is shown. A match is joined when its notice ends. */
const SHOWN_MS: Readonly<Record<FightKind, number>> = { match: 3000, party: 45_000, raid: 90_000 };
const BAR_STEPS = 50;
const CHATTER = { most: 4, shownMs: 9000, fadesMs: 800 };

/** Another player whose health matters to the hero. */
export interface PartyFrame {
  readonly fighterId: number;
  readonly name: string;
  readonly share: number;
}

/** What the HUD shows of a realm beside the adventure itself: the line, the other players, and the fights that call. */
export class RealmViewModel {
  readonly lineDown: Signal<boolean> = signal(false);
  readonly fight: Signal<FightStatus | null> = signal(null);
  /** His party, or in a match his side. */
  readonly mates: Signal<readonly PartyFrame[]> = signal([]);
  readonly rivals: Signal<readonly PartyFrame[]> = signal([]);
  /** The hero is down, in a fight that goes on. */
  readonly fallen: Signal<boolean> = signal(false);
  readonly summonses: Signal<readonly Summons[]> = signal([]);
  readonly chatter: Signal<readonly { line: ChatLine; fading: boolean }[]> = signal([]);
  readonly #link: RealmLink;
  readonly #cue: (cue: SoundCue) => void;
  readonly #stops: (() => void)[];
  readonly #timers = new Map<Summons, ReturnType<typeof setTimeout>>();

  constructor(link: RealmLink, cue: (cue: SoundCue) => void) {
    this.#link = link;
    this.#cue = cue;
    this.#stops = [
      link.onState(({ name }) => {
        this.lineDown.value = name !== "live";
        // The realm may have restarted. It tells again those that still hold.
        if (name !== "live") for (const summons of this.summonses.peek()) this.dismiss(summons);
      }),
      link.onPush((push) => {
        if (push.type === "summons") this.#hear(push);
        if (push.type === "chat") this.#overhear(push.line);
      }),
    ];
    this.read();
  }

  read(): void {
    const { status, world } = this.#link.adventure;
    const { fight } = status;
    const mates: PartyFrame[] = [];
    const rivals: PartyFrame[] = [];
    for (const { fighterId, name, inParty } of status.players) {
      const fighter = world.state.fighters.find(({ id }) => id === fighterId);
      const share = fighter ? Math.ceil((Math.max(0, fighter.hp) / fighter.card.stats.hp_max) * BAR_STEPS) : 0;
      const frame = { fighterId, name, share: share / BAR_STEPS };
      if (fighter?.side === "enemy") rivals.push(frame);
      else if (fight?.kind === "match" ? fighter : inParty) mates.push(frame);
    }
    if (fight?.startsInS === 0 && (this.fight.peek()?.startsInS ?? 0) > 0) this.#cue("wave");
    batch(() => {
      update(this.fight, fight);
      update(this.mates, mates);
      update(this.rivals, rivals);
      this.fallen.value = fight?.outcome === null && heroOf(world).hp <= 0;
      for (const summons of this.summonses.peek()) if (this.#isIn(summons.kind)) this.dismiss(summons);
    });
  }

  answer(summons: Summons): void {
    this.dismiss(summons);
    this.#link.joinFight(summons);
  }

  dismiss(summons: Summons): void {
    clearTimeout(this.#timers.get(summons));
    this.#timers.delete(summons);
    this.summonses.value = [...this.#timers.keys()];
  }

  end(): void {
    for (const stop of this.#stops) stop();
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }

  /** A realm tells its summonses again to one who connects, also that of the fight that he is back in. */
  #isIn(kind: FightKind): boolean {
    const { fight } = this.#link.adventure.status;
    return fight?.kind === kind && fight.outcome === null;
  }

  #overhear(line: ChatLine): void {
    const { chatter } = this;
    const fade = (): void => {
      chatter.value = chatter.value.map((each) => (each.line === line ? { line, fading: true } : each));
      setTimeout(() => (chatter.value = chatter.value.filter((each) => each.line !== line)), CHATTER.fadesMs);
    };
    chatter.value = [...chatter.value, { line, fading: false }].slice(-CHATTER.most);
    setTimeout(fade, CHATTER.shownMs);
  }

  #hear(summons: Summons): void {
    const { kind } = summons;
    if (this.#isIn(kind)) return;
    for (const older of this.summonses.peek()) if (older.kind === kind) this.dismiss(older);
    const lapse = (): void => (kind === "match" ? this.answer(summons) : this.dismiss(summons));
    this.#timers.set(summons, setTimeout(lapse, SHOWN_MS[kind]));
    this.summonses.value = [...this.#timers.keys()];
    this.#cue("quest_ready");
  }
}
