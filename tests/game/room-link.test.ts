import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { linkQuery, readLink } from "../../src/game/room-link.ts";
import { content } from "../support/content.ts";

const ROOM = {
  mode: "duel",
  encounter: "kern",
  bundle: "under_siege",
  seed: 4294967295,
  difficulty: "normal",
  hero: "duelist",
  skills: ["dash", "barrier", "heal", "bolt"],
};
const queryOf = (room, of = content) => new URLSearchParams(linkQuery(of, room)).toString();
const read = (query) => readLink(content, new URLSearchParams(query));

describe("a room link", () => {
  it("opens the same room, with whatever a chat app adds to it", () => {
    for (const extra of ["", "&utm_source=chat&debug", ").", "،"]) {
      expect(read(queryOf(ROOM) + extra)).toEqual({ kind: "room", room: ROOM, sameContent: true });
    }
  });

  it("of version 1 still opens", () => {
    const link = new URL(readFileSync("tests/fixtures/room-link-v1.txt", "utf8"));
    expect(read(link.search)).toMatchObject({ kind: "room", room: ROOM });
  });

  it("tells when the sender's content differs", () => {
    expect(read(queryOf(ROOM, { ...content, hash: "0123456789abcdef" }))).toMatchObject({
      kind: "room",
      sameContent: false,
    });
  });

  it("is damaged when it is cut anywhere, or any one character is lost or changed", () => {
    const query = queryOf(ROOM);
    for (let at = 4; at < query.length; at++) {
      const [head, tail] = [query.slice(0, at), query.slice(at + 1)];
      for (const broken of [head, head + tail, `${head}!${tail}`]) expect(read(broken).kind, broken).toBe("damaged");
    }
  });

  it.each([{ seed: 2 ** 32 }, { seed: -1 }, { seed: 1.5 }])("is damaged with %j", (change) => {
    expect(read(queryOf({ ...ROOM, ...change })).kind).toBe("damaged");
  });

  it.each([
    [{ bundle: "frost" }, "frost"],
    [{ mode: "__proto__" }, "__proto__"],
    [{ hero: "<b>" }, "<b>"],
    [{ encounter: "training" }, "training"],
    [{ mode: "courtyard", encounter: "training" }, "under_siege"],
  ])("names what this content lacks in %j", (change, id) => {
    expect(read(queryOf({ ...ROOM, ...change }))).toEqual({ kind: "unknown", id });
  });

  it("knows a newer link, and an address with none", () => {
    expect([read("room=2&what=ever").kind, read("debug").kind]).toEqual(["newer", "none"]);
  });
});
