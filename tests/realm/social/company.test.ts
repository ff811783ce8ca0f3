import { afterEach, expect, test, vi } from "vitest";
import { createCompany } from "../../../src/ui/realm/social/company.ts";
import { content } from "../../support/content.ts";

afterEach(() => vi.useRealTimers());

/** A company whose requests wait until the test answers them. */
function start() {
  vi.useFakeTimers();
  const asked = [];
  const hears = {};
  const listen = (name) => (listener) => ((hears[name] = listener), () => delete hears[name]);
  const chat = { ...content.realm.chat, history_lines: 2 };
  const link = {
    state: { name: "live" },
    adventure: { hero: { id: "me" }, content: { realm: { chat } } },
    onState: listen("state"),
    onPush: listen("push"),
  };
  const call = ({ name }) => new Promise((resolve, reject) => asked.push({ name, resolve, reject }));
  const requests = (name) => asked.filter((each) => each.name === name);
  const answer = (name, view, index = -1) => (requests(name).at(index).resolve(view), vi.advanceTimersByTimeAsync(0));
  return { company: createCompany({ call, link }), hears, requests, answer };
}

const line = (id, channel = "world", heroId = "other") => ({ id, channel, heroId });

test("a line that overtakes the history is kept once, and each channel keeps its latest", async () => {
  const { company, hears, answer } = start();
  for (const id of "bc") hears.push({ type: "chat", line: line(id) });
  await answer("chat/get", { lines: [line("g", "guild"), line("a"), line("b")], blocked: [] });
  expect(company.chat.value.lines.map(({ id }) => id)).toEqual(["g", "b", "c"]);
});

test("only another's line to the guild or the party calls for attention", () => {
  const { company, hears } = start();
  for (const each of [line("a"), line("b", "party", "me")]) hears.push({ type: "chat", line: each });
  expect(company.waiting.value).toEqual([]);
  hears.push({ type: "chat", line: line("c", "guild") });
  expect(company.waiting.value).toEqual(["chat"]);
});

test("a late answer does not undo a newer one, and a new guild brings its chat", async () => {
  const { company, hears, requests, answer } = start();
  hears.push({ type: "changed", what: "guild" });
  await answer("guild/get", { id: "new", applicants: [] }, 1);
  await answer("guild/get", null, 0);
  expect(company.guild.value.id).toBe("new");
  expect(requests("chat/get")).toHaveLength(2);
});

test("it asks again after a failure and when the line is back, and not after its end", async () => {
  const { company, hears, requests } = start();
  requests("mail/get")[0].reject(new Error());
  await vi.runAllTimersAsync();
  hears.state({ name: "live" });
  expect(requests("mail/get")).toHaveLength(3);
  requests("mail/get")[2].reject(new Error());
  company.end();
  await vi.runAllTimersAsync();
  expect([requests("mail/get").length, hears]).toEqual([3, {}]);
});
