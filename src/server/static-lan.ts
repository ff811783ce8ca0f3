import { X509Certificate } from "node:crypto";
import type { NetworkInterfaceInfo } from "node:os";

export type Interfaces = NodeJS.Dict<readonly Pick<NetworkInterfaceInfo, "address" | "family" | "internal">[]>;

/** Adapters of containers, virtual machines and VPNs. They have private addresses too, but no phone is on them. */
const VIRTUAL_ADAPTER =
  /^(docker|br-|bridge|veth|virbr|lx[cd]|cni|podman|vmnet|vbox|u?tun|tap|wg|zt|ppp)|virtual|vmware|tailscale|vpn/i;
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
/** VirtualBox's host-only network, whose adapter has an ordinary name on Windows. */
const VIRTUAL_RANGE = /^192\.168\.56\./;
/** What an adapter gives itself when it finds no network. */
const SELF_ASSIGNED = /^169\.254\./;

function rank(adapter: string, address: string): number {
  const range = PRIVATE_RANGES.findIndex((pattern) => pattern.test(address));
  const virtual = VIRTUAL_ADAPTER.test(adapter) || VIRTUAL_RANGE.test(address);
  return (virtual ? 10 : 0) + (range < 0 ? PRIVATE_RANGES.length : range);
}

/** This device's IPv4 addresses, the likeliest to reach a phone on the same Wi-Fi first. */
export function lanAddresses(interfaces: Interfaces): string[] {
  return Object.entries(interfaces)
    .flatMap(([adapter, entries = []]) =>
      entries
        .filter(({ address, family, internal }) => family === "IPv4" && !internal && !SELF_ASSIGNED.test(address))
        .map(({ address }) => ({ address, rank: rank(adapter, address) })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

/** Those of `addresses` that a certificate is valid for, then its own names that another device could look up. */
export function certifiedHosts(cert: Buffer, addresses: readonly string[]): string[] {
  const certificate = new X509Certificate(cert);
  const names = (certificate.subjectAltName ?? "")
    .split(", ")
    .flatMap((entry) => /^DNS:([\w.-]+)$/.exec(entry)?.[1] ?? [])
    .filter((name) => !/(^|\.)localhost$/.test(name));
  return [...addresses.filter((address) => certificate.checkIP(address)), ...names];
}
