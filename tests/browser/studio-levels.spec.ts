import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";

const { changes } = JSON.parse(readFileSync("tests/fixtures/drafts-world-v1.json", "utf8"));

test.use({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });

test("a version 1 arena opens as a level, whose prop keeps its height when it is turned and dragged", async ({
  page,
}) => {
  const field = (name) => page.locator(`[name="props[0].${name}"]`);
  await page.goto("manifest.webmanifest");
  await page.evaluate(async (drafts) => {
    const request = indexedDB.open("castle-war-drafts", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("set-aside", { autoIncrement: true });
      const store = request.result.createObjectStore("drafts");
      for (const one of drafts)
        store.put({ format: "castle-war-drafts", version: 1, changes: [one] }, `${one.kind}/${one.id}`);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, changes);

  await page.goto("studio.html?lang=en#/edit/levels/pit");
  const prop = page.locator('[data-spot="props[0].at"]');
  await prop.click();
  await field("at.y").fill("1.5");
  await field("turn_deg").fill("30");
  await expect(page.locator('.plan [data-part="props"] > g')).toHaveAttribute("transform", "translate(3 0) rotate(30)");
  await prop.dragTo(page.locator(".plan-frame"), { force: true });
  await expect(field("at.x")).toHaveValue("0");
  await expect(field("at.y")).toHaveValue("1.5");

  await page.getByRole("button", { name: "YAML" }).click();
  await expect(page.locator(".cm-content")).toContainText(/y: 1\.5.*# the east pillar/);
});
