import { expect, test } from "./fixtures.ts";

test("on a host with no realm the admin panel says so, and it is not stored for offline use", async ({ page }) => {
  await page.goto("admin.html");
  await expect(page.getByText("ولا مملكة فيه تُدار")).toBeVisible();
  const worker = await (await page.request.get("sw.js")).text();
  expect(worker).toContain("studio.html");
  expect(worker).not.toMatch(/admin[./]/);
});
