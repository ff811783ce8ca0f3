// Keeping, making and showing replays in the page. Start here; the heavy work is done by replay-worker.ts.
import { batch, signal } from "@preact/signals";
import type { JSX } from "preact";
import ar from "../../data/locales/replay.ar.json" with { type: "json" };
import en from "../../data/locales/replay.en.json" with { type: "json" };
import type { RecordedFight } from "../../replay/recorder.ts";
import { inputLogOf } from "../../replay/input-log.ts";
import { KEPT_REPLAYS, withinBounds, type KeptReplay } from "../../storage/replays.ts";
import { download, localMoment } from "../../ui/download.ts";
import { addTexts, inLanguage, t } from "../../ui/i18n.ts";
import { notify, type Overlay } from "../../ui/model.ts";
import { ReplayList } from "../../ui/replay/list.tsx";
import "../../ui/replay/replay.css";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import { toSteps } from "../../world/time.ts";
import { roomAddress } from "../links.ts";
import type { AppParts } from "../parts.ts";
import { inWorker } from "./jobs.ts";
import { openLibrary } from "./library.ts";
import type { Watchable } from "./replay-worker.ts";
import { showReplay } from "./show.tsx";
import type { ReplaySource } from "../../replay/adventure-recorder.ts";

/** A fight that is left sooner would only push a real one off the list. */
const SHORTEST_KEPT_TICKS = toSteps(1);

/** Keeps each fight when it ends or is left, and answers the replay buttons. */
export class ReplayManager {
  readonly #parts: AppParts;
  readonly #library = openLibrary();
  readonly #listed = signal<readonly KeptReplay[] | null>(null);
  /** Each keeps its row in the list, with an Undo of its own, for as long as there is room for it. */
  readonly #deleted = signal<readonly KeptReplay[]>([]);
  #followed: RecordedFight | ReplaySource | null = null;
  #fight: ReplaySource | null = null;
  /** The current fight as it was last kept. */
  #kept: KeptReplay | undefined;

  constructor(parts: AppParts) {
    this.#parts = parts;
    addTexts({ ar, en });
    parts.model.screen.subscribe(({ name }) => {
      if (name === "result") this.keepIfWorthIt();
    });
    // A hidden page may never be shown again, and gets no further word.
    document.addEventListener("visibilitychange", () => document.hidden && this.keepIfWorthIt());
  }

  follow(followed: RecordedFight | ReplaySource | null): this {
    if (followed === this.#followed) return this;
    const fight = followed && "recording" in followed ? this.#sourceOf(followed) : followed;
    if (fight?.id !== this.#fight?.id) this.keepIfWorthIt();
    this.#followed = followed;
    this.#fight = fight;
    this.#kept = undefined;
    return this;
  }

  async watch(): Promise<void> {
    if (this.#fight) await this.#watch(this.#keep(this.#fight), null);
  }

  async report(): Promise<void> {
    if (!this.#fight) return;
    this.#tell(() => t("replay.preparing"));
    await this.#export(this.#keep(this.#fight), "report");
    this.#tell(() => t("replay.reported"));
  }

  async browse(): Promise<void> {
    const { overlay } = this.#parts.model;
    const { shelf } = this.#library;
    const List = (): JSX.Element => (
      <ReplayList
        replays={this.#listed.value}
        deleted={this.#deleted.value}
        kept={shelf.lasting ? KEPT_REPLAYS : null}
        onWatch={(replay) => this.#attempt(this.#watch(replay, overlay.value))}
        onExport={(replay) => this.#attempt(this.#export(replay, "replay"))}
        onDelete={(replay) => this.#attempt(this.#delete(replay))}
        onRestore={(replay) => this.#attempt(this.#restore(replay))}
        onImport={(file) => this.#attempt(this.#import(file))}
        onClose={() => (overlay.value = null)}
      />
    );
    overlay.value = { name: "replay", view: <List /> };
    await this.#relist();
  }

  finish(): Promise<void> {
    return this.#library.finish();
  }

  keepIfWorthIt(): void {
    const followed = this.#followed;
    const isPractice = followed && "recording" in followed && !followed.recording.session.setup.mode.ends;
    if (this.#fight && !isPractice && this.#fight.ticks >= SHORTEST_KEPT_TICKS) this.#keep(this.#fight);
  }

  #sourceOf({ recording, assists, playedAtMs }: RecordedFight): ReplaySource {
    const { content } = this.#parts.model;
    const { room } = recording.session;
    const occasion = { assists, playedAtMs, contentHash: content.hash, link: roomAddress(content, room).href };
    return {
      id: `${playedAtMs}-${room.seed}`,
      get ticks() {
        return recording.ticks();
      },
      take: () => inputLogOf(recording, occasion),
    };
  }

  #keep(fight: ReplaySource): KeptReplay {
    if (this.#kept?.label.ticks !== fight.ticks) this.#kept = this.#library.keep(fight.id, fight.take());
    return this.#kept;
  }

  /** Says why, where a file cannot be read. */
  async #read(file: File): Promise<Watchable | undefined> {
    const read = await inWorker("read", [file, this.#parts.model.content]);
    if (read.ok) return read.value;
    const [problem] = read.problems;
    const text = (): string =>
      problem
        ? [inLanguage(problem.message), problem.field && `(\u2066${problem.field.slice(0, 80)}\u2069)`].join(" ")
        : t("replays.failed");
    notify(this.#parts.model, { text, tone: "warning" });
    return undefined;
  }

  /** `back` is what lies over the screen again afterwards. */
  async #watch(replay: KeptReplay, back: Overlay | null): Promise<void> {
    const { overlay } = this.#parts.model;
    const Waiting = (): JSX.Element => (
      <Dialog name="preparing" title={t("replay.preparing")} onClose={() => (overlay.value = back)}>
        <div class="bar" style={{ "--share": this.#library.progress.value[replay.id] ?? 0 }}>
          <i class="fill" />
        </div>
      </Dialog>
    );
    const waiting: Overlay = { name: "replay", view: <Waiting /> };
    overlay.value = waiting;
    try {
      const watchable = await this.#read(new File([await this.#library.fileOf(replay)], ""));
      if (watchable && overlay.value === waiting) showReplay(this.#parts, watchable, back);
    } finally {
      if (overlay.value === waiting) overlay.value = back;
    }
  }

  async #export(replay: KeptReplay, kind: "replay" | "report"): Promise<void> {
    const file = new Blob([await this.#library.fileOf(replay)], { type: "application/octet-stream" });
    download(`castle-war-${kind}-${localMoment(replay.label.playedAtMs)}.cwreplay`, file);
  }

  async #import(file: File): Promise<void> {
    const watchable = await this.#read(file);
    if (!watchable) return;
    const bytes = new Uint8Array(await file.arrayBuffer());
    await this.#library.add(watchable.label, bytes);
    await this.#relist();
  }

  async #delete(replay: KeptReplay): Promise<void> {
    await this.#library.shelf.remove(replay.id);
    this.#deleted.value = [...this.#deleted.value.filter(({ id }) => id !== replay.id), replay];
    await this.#relist();
  }

  async #restore(replay: KeptReplay): Promise<void> {
    await this.#library.shelf.put(replay);
    await this.#relist();
  }

  async #relist(): Promise<void> {
    const kept = await this.#library.shelf.list();
    // An Undo is offered only while the replay has room to come back without pushing another out.
    const restorable: KeptReplay[] = [];
    for (const replay of this.#deleted.value.toReversed()) {
      const all = [...kept, ...restorable, replay];
      if (!kept.some(({ id }) => id === replay.id) && withinBounds(all).length === all.length) restorable.push(replay);
    }
    batch(() => {
      this.#deleted.value = restorable.toReversed();
      this.#listed.value = withinBounds([...kept, ...restorable]);
    });
  }

  #tell(text: () => string): void {
    notify(this.#parts.model, { text, tone: "info" });
  }

  #attempt(work: Promise<void>): void {
    work.catch(() => notify(this.#parts.model, { text: () => t("replays.failed"), tone: "warning" }));
  }
}
