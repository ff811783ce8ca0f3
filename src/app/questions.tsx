import type { Content } from "../data/kinds.ts";
import { need } from "../data/lookup.ts";
import type { Entry } from "../progress/progress.ts";
import { isEndless, roomOfEntry } from "../game/entry.ts";
import type { RoomSession } from "../game/session.ts";
import { inLanguage, t } from "../ui/i18n.ts";
import type { AppModel } from "../ui/model.ts";
import { ConfirmDialog } from "../ui/widgets/confirm.tsx";
import { goalOf } from "../world/rulesets/goal.ts";
import type { RoomDriver } from "./room-driver.ts";

/** What the player is asked before a run, an entry or a record is given up. */
interface Question {
  readonly title: string;
  readonly cost: string;
  readonly confirmLabel: string;
}

/** Takes the place of the screen, which stops a fight. Either answer leads back to that screen first. */
export function ask({ screen }: AppModel, { title, cost, confirmLabel }: Question, onYes: () => void): void {
  const back = screen.value;
  const close = (): void => void (screen.value = back);
  const confirm = (): void => {
    close();
    onYes();
  };
  const view = (
    <ConfirmDialog title={title} confirmLabel={confirmLabel} onConfirm={confirm} onCancel={close}>
      {cost}
    </ConfirmDialog>
  );
  screen.value = { name: "question", view, back };
}

function beforeAuto(content: Content, session: RoomSession): Question {
  const { wave } = goalOf(session);
  const run = wave > 1 ? t("ask.auto.run", { wave }) : t("ask.auto.firstWave");
  const cost = isEndless(content, session.room) ? run : t("ask.auto.fight");
  return { title: t("ask.auto.title"), cost, confirmLabel: t("ask.auto.yes") };
}

/** Asks before auto mode ends an attempt at a record. One who has agreed once is not asked again in an untouched fight. */
export function askBeforeAuto(model: AppModel, driver: RoomDriver): void {
  let agreedIn: RoomSession | undefined;
  driver.allowsAuto = () => {
    const { session, touched } = driver;
    const isAttempt = model.activeRoom.value?.purpose.kind === "entry" && session.state.status === "running";
    if (!isAttempt || session.usedAuto || agreedIn === session || (agreedIn && !touched)) return true;
    ask(model, beforeAuto(model.content, session), () => {
      agreedIn = session;
      driver.startAuto();
    });
    return false;
  };
}

export function beforeRestartingRun(wave: number): Question {
  return { title: t("ask.restart"), cost: t("ask.runEnds", { wave }), confirmLabel: t("pause.restart") };
}

export function beforeLeaving(content: Content, entry: Entry): Question {
  const name = inLanguage(need(content.encounters, roomOfEntry(content, entry).room.encounter).name);
  const cost = entry.checkpoint ? t("ask.runEnds", { wave: entry.checkpoint.wave }) : t("ask.entryEnds");
  return { title: t("ask.leave", { name }), cost, confirmLabel: t("gate.leave") };
}
