import { sql } from "kysely";
import { expect, it, onTestFinished } from "vitest";
import { RoomHost } from "../../src/server/realm/world/room-host.ts";
import { change } from "../../src/server/realm/social/change.ts";
import { openContest } from "../../src/server/realm/social/contests.ts";
import { toSteps } from "../../src/world/time.ts";
import { content } from "../support/content.ts";
import { until } from "./player.ts";
import { openRealm } from "./support.ts";

it("the end of a match is stored once the database takes writes again", async () => {
  const { realm, db, logs, orders, signUp, close } = await openRealm();
  const roomHost = new RoomHost(realm, "east");
  onTestFinished(() => roomHost.close().then(close));
  const sides = [[(await signUp("Red")).heroId], [(await signUp("Blue")).heroId]];
  await change(realm, (each) => openContest(realm, each, { kind: "match", room: roomHost.id, sides }));
  roomHost.open(orders.find(({ type }) => type === "contest").contest, null);

  await sql`alter table contests rename to contests_away`.execute(db);
  for (let step = 0; step <= toSteps(content.shard.match.gather_s); step++) roomHost.step();
  await until(() => logs.some(({ msg }) => msg === "a write for a contest failed"));
  await sql`alter table contests_away rename to contests`.execute(db);
  await roomHost.settled();
  expect(await db.selectFrom("contests").select("state").execute()).toEqual([{ state: "over" }]);
});
