import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { MessageGuard } from "../../src/server/realm/world/message-guard.ts";
import { Refused } from "../../src/net/api/endpoint.ts";
import { clientMessage } from "../../src/net/codec/messages.ts";
import { loopback } from "../realm/loopback.ts";
import { openRealm, PASSWORD } from "../realm/support.ts";
import { diceOf } from "../soak/dice.ts";
import { audit, heroFor } from "../soak/wanderer.ts";
import { checkNumbers } from "../soak/world-checks.ts";
import { content } from "../support/content.ts";
import { valueFor } from "./by-schema.ts";
import { anyIndex, changesTo, damageTo, slips, spoiled, withChanges, withSlips } from "./spoil.ts";
import { fuzz } from "./support.ts";

const ENDPOINTS = Object.values(import.meta.glob("../../src/net/api/*.ts", { eager: true }))
  .flatMap((module) => Object.values(module))
  .filter((each) => each?.name && each.input);

const CONTENT_IDS = {
  item: Object.keys(content.items),
  npc: Object.keys(content.npcs),
  quest: Object.keys(content.quests),
  outfit: Object.keys(content.outfits),
  region: Object.keys(content.regions),
  team: Object.keys(content.teams),
  skill: content.adventure.skills.learned.map(({ skill }) => skill),
};

function heard(bytes) {
  try {
    return new MessageGuard().read(bytes, 0);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    expect(error.reason).toBe("bad_message");
  }
}

test("a spoiled message is refused by the doorman, or is one that a client may say", () => {
  const spoilt = anyIndex
    .map((seed) => valueFor(clientMessage, diceOf(seed), CONTENT_IDS))
    .chain((message) => fc.tuple(fc.constant(message), damageTo(message)));
  return fuzz(300, [spoilt], ([message, damage]) => {
    const read = heard(spoiled(message, damage));
    if (read) expect(clientMessage.parse(read)).toEqual(read);
  });
});

test("any run of messages that the doorman lets in leaves a shard and the hero's books sound", () =>
  fuzz(1, [anyIndex], (seed) => {
    const dice = diceOf(seed);
    const { shard, join, run } = loopback();
    const player = join("a", heroFor(dice, dice.pick(Object.values(content.quests))));
    const { seat } = player;
    audit(seat.heroStore, new Set());
    for (let sent = 0; sent < 200; sent++) {
      const { spots = [] } = seat.session.current;
      // Most orders are refused from afar, so he is put by the NPC or the gate that they name.
      const spot = dice.pick(spots.filter(({ kind }) => kind !== "exit"));
      if (spot) Object.assign(player.fighter, { x: spot.x, z: spot.z });
      const held = seat.heroStore.hero().bag.map(({ item }) => item);
      const known = { ...CONTENT_IDS, npc: [spot?.id], key: [spot?.key], item: [...held, dice.pick(CONTENT_IDS.item)] };
      const message = heard(Buffer.from(JSON.stringify(valueFor(clientMessage, dice, known))));
      if (message?.type === "join_fight") shard.joinFight(seat, message.id);
      else if (message) player.up.send(message);
      run(1 / 60);
      checkNumbers(seat.instance.world);
    }
  }));

/** Gathers the ids and names in an answer, so that later requests can name real things. */
function learn(known, answer) {
  JSON.stringify(answer, (key, value) => {
    if (typeof value === "string" && /id$|code|batch|name/i.test(key)) known.any.push(value);
    return value;
  });
}

test("no body makes a route of the realm fail", async () => {
  const { request, routes, signUp, clock, logs, close } = await openRealm({ quiet: true });
  onTestFinished(close);
  expect(ENDPOINTS.map(({ name }) => name)).toEqual(expect.arrayContaining([...routes.all.keys()]));
  const served = ENDPOINTS.filter(({ name }) => routes.all.has(name));
  const answered = new Set();
  const known = { ...CONTENT_IDS, any: [], password: [PASSWORD] };
  const callers = [];
  let count = 0;
  const damage = fc.oneof({ weight: 4, arbitrary: fc.constant(null) }, slips, anyIndex);

  await fuzz(600, [anyIndex, damage], async (seed, done) => {
    const dice = diceOf(seed);
    const { name, input } = dice.pick(served);
    const place = routes.all.get(name).access === "player" ? dice.below(3) : 0;
    const caller = (callers[place] ??= await signUp(`Player ${++count}x`, place === 0 ? "admin" : "player"));
    const others = callers.filter(Boolean);
    const value = valueFor(input, dice, {
      ...known,
      heroId: [caller.heroId],
      name: [`Name ${seed}`, dice.pick(others).name],
      any: [...known.any.slice(-12), ...others.flatMap(({ heroId, accountId }) => [heroId, accountId])],
    });
    const changes = typeof done === "number" ? fc.sample(changesTo({ value }), { seed: done, numRuns: 1 })[0] : [];
    const text = JSON.stringify(withChanges({ value }, changes).value) ?? "";
    const body = Array.isArray(done) ? withSlips(text, done) : text;
    // The rate limits would otherwise refuse most of these.
    clock.ms += 60_000;
    const headers = { Authorization: `Bearer ${caller.token}` };
    const response = await request(`/api/${name}`, { method: "POST", body, headers });
    const answer = await response.json();
    const faults = logs.splice(0).filter(({ level }) => level >= 50);
    expect(faults, `${name} ${body}`).toEqual([]);
    if (response.ok) {
      answered.add(name);
      learn(known, answer);
    } else expect(response.status, `${name} ${body}`).toBeLessThan(500);
    const isGone = ["signed_out", "banned", "forbidden"].includes(answer?.refusal?.reason);
    if (isGone || (response.ok && name === "heroes.delete")) callers[place] = undefined;
  });
  // The bodies do get past the schemas.
  expect(answered.size).toBeGreaterThan(served.length / 2);
});
