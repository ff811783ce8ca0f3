import { expect, test } from "vitest";
import { reportOf } from "../../src/game/report.ts";
import { roomOfMode } from "../../src/game/room.ts";
import { createSession } from "../../src/game/session.ts";
import { formatFightTime, formatPercent } from "../../src/ui/format.ts";
import { content } from "../support/content.ts";

test.each([70, 70.5])("a time never reads against its verdict, with a goal of %d s", (within_s) => {
  const { setup, state } = createSession(content, roomOfMode(content, "duel", 1));
  const encounter = { ...setup.encounter, stars: [{ kind: "time", within_s }] };
  for (let endedTick = 69 * 60; endedTick <= 72 * 60; endedTick++) {
    const { timeS, starGoals } = reportOf({
      setup: { ...setup, encounter },
      state: { ...state, status: "won", endedTick },
    });
    expect(starGoals[0].met).toBe(formatFightTime(timeS) <= formatFightTime(within_s));
  }
  expect([70, 70 + 1 / 60].map(formatFightTime)).toEqual(["01:10", "01:11"]);
});

test("only nothing reads 0%, and only the whole 100%", () => {
  expect([0, 0.001, 0.5, 0.999, 1 - 1e-12, 1, 1.3].map(formatPercent)).toEqual([
    "0%",
    "1%",
    "50%",
    "99%",
    "100%",
    "100%",
    "130%",
  ]);
});
