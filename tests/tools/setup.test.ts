import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, it } from "vitest";
import { findChromium } from "../../tools/browser/chromium.ts";
import { isStale, nodeVersionProblem } from "../../tools/setup/install.js";
import { temporaryFolder } from "../support/temporary-folder.ts";

describe("setting up", () => {
  it("turns away only a Node that cannot build", () => {
    const versions = ["18.20.4", "20.18.3", "20.19.0", "21.7.3", "22.11.0", "22.12.0", "24.0.0"];
    expect(versions.filter((version) => !nodeVersionProblem(version))).toEqual(["20.19.0", "22.12.0", "24.0.0"]);
  });

  const wanted = { "": {}, "node_modules/a": { version: "2" }, "node_modules/b": { version: "1", optional: true } };
  it.each([
    ["nothing is installed", undefined, true],
    ["a package is missing", {}, true],
    ["a package is old", { "node_modules/a": { version: "1" } }, true],
    ["only another system's binary is missing", { "node_modules/a": { version: "2" } }, false],
  ])("knows whether to install when %s", (_name, installed, stale) => {
    const root = temporaryFolder({
      "package-lock.json": JSON.stringify({ packages: wanted }),
      ...(installed && { "node_modules/.package-lock.json": JSON.stringify({ packages: installed }) }),
    });
    expect(isStale(root)).toBe(stale);
  });
});

describe("finding Chromium", () => {
  const name = process.platform === "win32" ? "chromium.exe" : "chromium";
  function browser(exitCode = 0) {
    const folder = temporaryFolder({ [name]: `#!/bin/sh\nexit ${exitCode}\n` });
    chmodSync(join(folder, name), 0o755);
    return { folder, path: join(folder, name) };
  }

  it("takes the setting, then PATH, then the usual places", () => {
    const [set, onPath, usual] = [browser(), browser(), browser()];
    expect(findChromium({ CHROMIUM_PATH: set.path, PATH: onPath.folder }, [usual.path])).toBe(set.path);
    expect(findChromium({ PATH: onPath.folder }, [usual.path])).toBe(onPath.path);
    expect(findChromium({}, [usual.path])).toBe(usual.path);
    expect(findChromium({}, [])).toBeUndefined();
  });

  it.skipIf(process.platform === "win32")("passes over a stub that does not run", () => {
    const [stub, real] = [browser(1), browser()];
    expect(findChromium({ PATH: stub.folder + delimiter + real.folder }, [])).toBe(real.path);
  });

  it("reports a wrong setting, and takes no other browser in its place", () => {
    const { folder, path } = browser();
    expect(() => findChromium({ CHROMIUM_PATH: `${path}x`, PATH: folder }, [])).toThrow("CHROMIUM_PATH is");
  });
});
