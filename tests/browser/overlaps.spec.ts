import { callRaid, createGuild } from "../../src/net/api/guild.ts";
import { Citizen } from "../../tools/browser/realm.ts";
import { PASSWORD, spawnRealm } from "../realm/support.ts";
import { expect, PHONE, test } from "./fixtures.ts";

test.use(PHONE);

test("an open menu makes room for the call to a raid", async ({ page }) => {
  const realm = await spawnRealm();
  try {
    const leader = await realm.signUp("Sam");
    await leader.call(createGuild, { heroId: leader.heroId, name: "Guard", open: true });
    const sam = new Citizen(leader.name, page, true);
    await sam.open(`${realm.url}#realm`);
    await sam.sign("in", PASSWORD);
    await sam.game.enterBy(".hero-card");
    await sam.openTab("guild");
    await leader.call(callRaid, { heroId: leader.heroId });

    const [menu, call] = [page.locator(".hero-menu"), page.locator(".layer > .calls .summons")];
    for (const [width, height] of [
      [844, 390],
      [360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(async () => {
        const [above, below] = [await menu.boundingBox(), await call.boundingBox()];
        expect(above.y + above.height).toBeLessThanOrEqual(below.y);
      }).toPass({ timeout: 30_000 });
    }
  } finally {
    await realm.close();
  }
});
