import type { ActionOf } from "../../data/schemas/trigger.ts";
import type { WorldEvent } from "../../world/events.ts";
import type { WorldView } from "../../world/state.ts";
import { toSteps } from "../../world/time.ts";
import { actionOfKind } from "../../world/triggers/state.ts";
import { inLanguage } from "../i18n.ts";
import type { TextLine } from "./tips.ts";

const NOTICE_S = 2;
const LETTERS_PER_S = 20;
const LONGEST_S = 8;
/** More would be read long after their moment. */
const MOST_WAITING = 4;

/** The lines that triggers say, shown one after another for as long as each takes to read. */
export class CalledLines {
  readonly #waiting: { readonly action: ActionOf<"say">; readonly line: TextLine; steps: number }[] = [];

  get line(): TextLine | null {
    return this.#waiting[0]?.line ?? null;
  }

  afterStep({ setup }: WorldView, events: readonly WorldEvent[]): void {
    const [shown] = this.#waiting;
    if (shown && --shown.steps <= 0) this.#waiting.shift();
    for (const event of events) {
      if (event.type !== "say" || (event.heroId ?? setup.heroId) !== setup.heroId) continue;
      const action = actionOfKind(setup, event, "say");
      const isFull = this.#waiting.length >= MOST_WAITING;
      if (!action || isFull || this.#waiting.some((each) => each.action === action)) continue;
      const { speaker } = action;
      const line = (): string => (speaker ? `${inLanguage(speaker)}: ` : "") + inLanguage(action.line);
      this.#waiting.push({
        action,
        line,
        steps: toSteps(Math.min(LONGEST_S, NOTICE_S + line().length / LETTERS_PER_S)),
      });
    }
  }
}
