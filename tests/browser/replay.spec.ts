import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { readReplay } from "../../src/replay/read.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { linkQuery, readLink } from "../../src/game/room-link.ts";
import { roomOfMode } from "../../src/game/room.ts";
import { content } from "../support/content.ts";
import { expect, frames, setHidden, test } from "./fixtures.ts";

const ROOM = roomOfMode(content, "duel", 5, "under_siege");
const LINK = `./?${new URLSearchParams(linkQuery(content, ROOM))}`;
const FIXTURE = readFileSync("tests/fixtures/replay-v1.cwreplay");

test.use({ hasTouch: true });

async function downloadBy(game, selector) {
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.press(selector)]);
  return readFileSync(await download.path());
}

async function verifiedInNode(bytes) {
  const { value: replay } = await readReplay("download", bytes, content);
  expect(verifyReplay("download", replay, content).value).toEqual({ rules: null, content: { kind: "same" } });
  expect(replay.film.ticks).toBe(replay.inputLog.ticks);
  return replay.inputLog;
}

/** Undefined until the game has opened their database. */
function storedReplays(page) {
  return page.evaluate(async (name) => {
    if (!(await indexedDB.databases()).some((each) => each.name === name)) return undefined;
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open(name));
    const count = await done(database.transaction("replays").objectStore("replays").count());
    database.close();
    return count;
  }, "castle-war-replays");
}

function importFile(page, buffer) {
  return page.locator(".replays input").setInputFiles({ name: "fight.cwreplay", mimeType: "text/plain", buffer });
}

test("a fight played in the browser has the same hashes in Node, and can be imported, played and scrubbed", async ({
  game,
  page,
}) => {
  await game.open(LINK);
  await game.run(["KeyW", "KeyD", "KeyE"], 40);
  for (const key of ["Space", "KeyJ", "Digit1", "ShiftLeft"]) await game.run(["KeyW", key], 25);
  await game.call("autoplay", 600);
  const early = await game.call("snapshot");

  await page.keyboard.press("Escape");
  const report = await verifiedInNode(await downloadBy(game, ".pause header button"));
  expect(report).toMatchObject({ status: "running", ticks: early.tick });
  expect(readLink(content, new URL(report.link).searchParams).room).toEqual(report.room);
  await page.keyboard.press("Escape");
  await expect(page.locator(".hud")).toBeVisible();

  await game.call("skipToPhase", 2);
  await game.winByBot();
  const last = await game.call("snapshot");
  await game.enterBy(".result header .plain");
  await expect(page.locator(".viewer .deck")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator(".result.won")).toBeVisible();
  expect(await game.call("snapshot")).toEqual(last);

  await game.press(".result footer .round");
  await game.press("nav .round", 1);
  await expect(page.locator(".replays li")).toHaveCount(1);
  const file = await downloadBy(game, ".replays li .plain");
  expect(await verifiedInNode(file)).toMatchObject({
    status: "won",
    ticks: last.tick,
    edits: [{ type: "skip_to_phase", phase: 1 }],
  });
  await game.press(".replays li .quiet");
  await expect(page.locator(".replays li:not(.deleted)")).toHaveCount(0);

  await importFile(page, file);
  await game.enterBy(".replays li .primary");
  const line = page.locator(".timeline input");
  const bossHp = page.locator(".boss [role=meter]");
  await expect(line).not.toHaveValue("0");
  await page.keyboard.press("Space");
  await page.keyboard.press("End");
  await expect(bossHp).toHaveAttribute("aria-valuenow", "0");
  await line.fill(String(early.tick));
  await expect(bossHp).toHaveAttribute("aria-valuenow", String(Math.ceil(early.enemies[0].hp)));
  await expect(page.locator(".gauge.health bdi")).toHaveText(String(Math.ceil(early.hero.hp)));
  // In Arabic, time runs to the left.
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Comma");
  await expect(line).toHaveValue(String(early.tick + 299));
  await page.keyboard.press("ArrowUp");
  await expect(page.locator(".deck .speed")).toHaveText("2×");
  await line.fill(String(last.tick - 30));
  await game.press(".deck .primary");
  await expect(line).toHaveValue(String(last.tick));
  await game.press(".viewer .pause-place button");
  await expect(page.locator(".replays li:not(.deleted)")).toHaveCount(1);
});

test("a left fight outlasts the page; odd files do no harm; fingers and a gamepad steer the viewer", async ({
  game,
  page,
  fingers,
}) => {
  await page.addInitScript(() => {
    window.pad = { connected: true, axes: [0, 0, 0, 0], buttons: Array.from({ length: 16 }, () => ({})) };
    navigator.getGamepads = () => [window.pad];
  });
  const pressPad = async (button) => {
    for (const pressed of [true, false]) {
      await page.evaluate(([index, value]) => (window.pad.buttons[index].pressed = value), [button, pressed]);
      await frames(page, 2);
    }
  };
  await game.open(LINK);
  await game.run(["KeyW"], 130);
  // The shelf opens with the code for replays, which is fetched once the fight has begun.
  await expect.poll(() => storedReplays(page)).toBe(0);
  await setHidden(page, true);
  await expect.poll(() => storedReplays(page)).toBe(1);
  await game.open();
  await game.press("nav .round", 1);
  await expect(page.locator(".replays li")).toContainText(["لم يكتمل00:02"]);

  await importFile(page, FIXTURE.subarray(0, 2000));
  await expect(page.getByRole("alert")).toContainText("الملف تالف");
  await game.press(".toast.warning button");

  const odd = JSON.parse(gunzipSync(FIXTURE).toString());
  const markup = "<img src=models/x>$t(app.title)";
  odd.setup.encounter.name.ar = markup;
  odd.setup.bundle.look = "gone";
  for (const card of [...odd.film.cards, ...Object.values(odd.setup.cards)]) card.body.model = "gone";
  for (const move of odd.film.moves) move.sound = "gone";
  await importFile(page, gzipSync(JSON.stringify(odd)));
  await expect(page.locator(".replays li")).toHaveCount(2);
  await game.enterBy(".replays li .primary");
  await expect(page.locator(".deck h2")).toContainText(markup);

  const line = page.locator(".timeline input");
  const camera = page.locator(".deck .choice [aria-pressed=true]");
  await pressPad(0);
  await line.fill("0");
  await pressPad(4);
  await expect(line).toHaveValue("300");
  const labels = () => page.locator("#labels").innerHTML();
  const before = await labels();
  await fingers.touch(1, { x: 60, y: 130 });
  await fingers.touch(2, { x: 200, y: 130 });
  await fingers.touch(2, { x: 120, y: 140 });
  await fingers.cancel();
  await expect(camera).toHaveText("حرّة");
  await expect.poll(labels).not.toBe(before);
  await pressPad(3);
  await expect(camera).toHaveText("تتبّع");
  await pressPad(1);
  await expect(page.locator(".replays li")).toHaveCount(2);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
