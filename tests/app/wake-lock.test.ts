import { signal } from "@preact/signals";
import { afterEach, expect, test, vi } from "vitest";
import { keepAwakeWhile } from "../../src/app/wake-lock.ts";

const settled = () => new Promise(setImmediate);

/** A browser that grants locks late, refuses them to a hidden page, and drops them when the page is hidden. */
function phone({ needsTap = false } = {}) {
  const locks = [];
  const page = Object.assign(new EventTarget(), { hidden: false });
  const request = async () => {
    if (page.hidden || needsTap) throw new DOMException("Refused", "NotAllowedError");
    const lock = { released: false, release: async () => void (lock.released = true) };
    locks.push(lock);
    return lock;
  };
  vi.stubGlobal("document", page);
  vi.stubGlobal("navigator", { wakeLock: { request } });
  return {
    held: () => settled().then(() => locks.filter(({ released }) => !released).length),
    tap() {
      needsTap = false;
      page.dispatchEvent(new Event("pointerup"));
    },
    setHidden(hidden) {
      page.hidden = hidden;
      if (hidden) for (const lock of locks) lock.released = true;
      page.dispatchEvent(new Event("visibilitychange"));
    },
  };
}

afterEach(() => vi.unstubAllGlobals());

test("one lock is held while it is wanted, and is taken again when the tab returns", async () => {
  const { held, tap, setHidden } = phone();
  const wanted = signal(false);
  const stop = keepAwakeWhile(() => wanted.value);
  expect(await held()).toBe(0);
  wanted.value = true;
  tap();
  expect(await held()).toBe(1);
  tap();
  expect(await held()).toBe(1);
  setHidden(true);
  expect(await held()).toBe(0);
  setHidden(false);
  expect(await held()).toBe(1);
  stop();
  tap();
  expect(await held()).toBe(0);
});

test("a lock that arrives after it was wanted is let go", async () => {
  const { held } = phone();
  const wanted = signal(true);
  keepAwakeWhile(() => wanted.value);
  wanted.value = false;
  expect(await held()).toBe(0);
});

test("a refused lock is asked for again at the next tap", async () => {
  const { held, tap } = phone({ needsTap: true });
  keepAwakeWhile(() => true);
  expect(await held()).toBe(0);
  tap();
  expect(await held()).toBe(1);
});

test("a page over plain HTTP, which has no wake lock, does without", async () => {
  const { held } = phone();
  vi.stubGlobal("navigator", {});
  keepAwakeWhile(() => true);
  expect(await held()).toBe(0);
});
