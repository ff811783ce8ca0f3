import { get } from "node:https";
import { join } from "node:path";
import { generate } from "selfsigned";
import { renderUnicodeCompact } from "uqr";
import { describe, expect, it, onTestFinished } from "vitest";
import { describeHosting } from "../../src/server/static-banner.ts";
import { hostGame, planHosting, type HostPlan } from "../../src/server/static-host.ts";
import { lanAddresses } from "../../src/server/static-lan.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";

const v4 = (address: string, internal = false) => [{ address, family: "IPv4" as const, internal }];
const home = { lo: v4("127.0.0.1", true), docker0: v4("172.17.0.1"), wlan0: v4("192.168.1.20") };
const served = { url: "http://127.0.0.1:8642/", port: 8642 };

async function certificate(...hosts: string[]) {
  const altNames = hosts.map((h) => (/^\d/.test(h) ? { type: 7 as const, ip: h } : { type: 2 as const, value: h }));
  const pems = await generate(undefined, {
    keyType: "ec",
    algorithm: "sha256",
    notBeforeDate: new Date(0),
    notAfterDate: new Date("2200-01-01"),
    extensions: [{ name: "subjectAltName", altNames }],
  });
  const folder = temporaryFolder({ "cert.pem": pems.cert, "key.pem": pems.private });
  return { cert: join(folder, "cert.pem"), key: join(folder, "key.pem") };
}

/** Whatever the plan, a test listens on loopback only. */
async function host(plan: HostPlan) {
  const server = await hostGame(temporaryFolder({ "index.html": "castle" }), { ...plan, host: "127.0.0.1" });
  onTestFinished(() => server.close());
  return server;
}

describe("the address for other devices", () => {
  it.each([
    ["Linux with Docker", home, "192.168.1.20"],
    [
      "macOS with a VPN",
      { utun3: v4("10.8.0.2"), bridge100: v4("192.168.64.1"), en0: v4("172.20.10.2") },
      "172.20.10.2",
    ],
    [
      "Windows with WSL and VirtualBox",
      { "vEthernet (WSL)": v4("192.168.80.1"), "Ethernet 2": v4("192.168.56.1"), "Wi-Fi": v4("10.0.0.7") },
      "10.0.0.7",
    ],
    ["only a VPN", { tailscale0: v4("100.64.0.5") }, "100.64.0.5"],
    ["no network", { lo: home.lo, eth0: v4("169.254.3.4"), down: undefined }, undefined],
    ["IPv6 alone", { eth0: [{ address: "fe80::1", family: "IPv6" as const, internal: false }] }, undefined],
  ])("%s", (_name, interfaces, expected) => {
    expect(lanAddresses(interfaces)[0]).toBe(expected);
  });

  it("is neither served nor told without --lan", () => {
    expect(planHosting({}, home)).toMatchObject({ host: "127.0.0.1", lanHosts: null });
  });

  it("reaches the page with --lan", async () => {
    const plan = planHosting({ lan: true, port: "0" }, home);
    const { url, port } = await host(plan);
    expect(plan.host).toBe("0.0.0.0");
    expect(await (await fetch(`${url}share-address.json`)).json()).toEqual({ origin: `http://192.168.1.20:${port}` });
  });

  it("is printed with its QR code", () => {
    const text = describeHosting(planHosting({ lan: true }, home), served, "en", false);
    expect(text).toMatch(/127\.0\.0\.1:8642[^]*192\.168\.1\.20:8642[^]*172\.17\.0\.1:8642[^]*only over HTTPS/);
    expect(text).toContain(renderUnicodeCompact("http://192.168.1.20:8642/", { border: 2 }).replace(/^/gm, "  "));
    expect(describeHosting(planHosting({ lan: true }, {}), served)).toContain("on no network");
  });

  it("is one that the certificate is valid for, or comes with a warning", async () => {
    const plan = async (...hosts: string[]) => planHosting({ lan: true, ...(await certificate(...hosts)) }, home);
    expect((await plan("localhost", "192.168.1.20")).lanHosts).toEqual(["192.168.1.20"]);
    expect((await plan("*.example", "castle.example")).lanHosts).toEqual(["castle.example"]);
    expect(describeHosting(await plan("localhost"), served)).toContain("certificate is not valid for");
  });
});

describe("hosting", () => {
  it("moves on from a taken default port, but not from one that was asked for", async () => {
    const { port } = await host(planHosting({ port: "0" }));
    const byDefault = { ...planHosting({}), port };
    const moved = await host(byDefault);
    expect(moved.port).toBeGreaterThan(port);
    expect(describeHosting(byDefault, moved)).toContain(`Port ${port} was taken`);
    await expect(host(planHosting({ port: `${port}` }))).rejects.toMatchObject({
      text: {
        ar: expect.stringContaining(`المنفذ ${port} مشغول`),
        en: expect.stringContaining(`Port ${port} is in use`),
      },
    });
  });

  it("serves HTTPS", async () => {
    const plan = planHosting({ port: "0", ...(await certificate("127.0.0.1")) });
    const { url } = await host(plan);
    const status = await new Promise((resolve, reject) =>
      get(url, { ca: plan.tls!.cert }, (response) => resolve(response.resume().statusCode)).on("error", reject),
    );
    expect(status).toBe(200);
  });

  it.each(["", "abc", "-1", "80.5", "65536"])("refuses the port %j", (port) => {
    expect(() => planHosting({ port })).toThrow("--port must be a whole number");
  });

  it("names what is wrong with a certificate or key", async () => {
    const [{ cert, key }, other] = [await certificate("a.example"), await certificate("b.example")];
    const empty = join(temporaryFolder({ empty: "" }), "empty");
    expect(() => planHosting({ cert })).toThrow("both --cert and --key");
    expect(() => planHosting({ cert: `${cert}x`, key })).toThrow("no such file");
    expect(() => planHosting({ cert: key, key: cert })).toThrow("is not a certificate");
    expect(() => planHosting({ cert: empty, key })).toThrow("is not a certificate");
    expect(() => planHosting({ cert, key: cert })).toThrow("is not a private key");
    expect(() => planHosting({ cert, key: other.key })).toThrow("does not belong");
  });

  it("says in Arabic all that it says in English", () => {
    const plan = { ...planHosting({ lan: true }, home), uncertified: true };
    const [ar, en] = (["ar", "en"] as const).map((language) =>
      describeHosting(plan, { ...served, port: 8643 }, language, false),
    );
    expect(ar.split("\n")).toHaveLength(en.split("\n").length);
    expect(ar).toMatch(/الشهادة غير صالحة[^]*المنفذ 8642 مشغول/);
    expect(ar.replace(/http:|--\w+|Ctrl/g, "")).not.toMatch(/[a-z]/);
  });

  it("says when there is no build", async () => {
    await expect(hostGame(temporaryFolder(), planHosting({}))).rejects.toThrow("no built game");
  });
});
