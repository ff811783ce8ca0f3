import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { isIPv6 } from "node:net";
import { Refused } from "../../../net/api/endpoint.ts";
import { PAGE_HEADER, REQUEST_KEY } from "../../../net/api/host.ts";
import { SESSION_AGE_MS } from "../accounts/sessions.ts";

export type HttpContext = Context<{ Bindings: HttpBindings }>;

const COOKIES = { game: "castle_war_session", admin: "castle_war_admin" };
/** Each names those after it too, so the first that is found counts. */
const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = { Android: /Android/, iOS: /iPhone|iPad/, Windows: /Windows/, macOS: /Mac OS/, Linux: /Linux/ };

/** Who sent a request, as far as HTTP tells. */
export interface RequestInfo {
  readonly address: string;
  readonly device: string;
  readonly token: string | undefined;
  readonly path: string;
  /** It is the same when the request is repeated. */
  readonly requestKey: string | undefined;
  keepToken(token: string): void;
  dropToken(): void;
}

/** One home has a whole /64 of IPv6 addresses. */
function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)/i, "").replace(/(?<=\.\d+):\d+$/, "");
  if (!isIPv6(plain)) return plain.slice(0, 64);
  const [head = [], tail = []] = plain.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return `${groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(":")}::/64`;
}

/** Each proxy appends the address that called it. Any earlier entries come from the client, and may be forged. */
export function addressOf(peer: string, forwardedFor: string | undefined, proxies: number): string {
  const hops = [...(forwardedFor?.split(",") ?? []), peer];
  return networkOf((hops[Math.max(0, hops.length - 1 - proxies)] ?? peer).trim());
}

function deviceOf(agent: string): string {
  return [BROWSERS, SYSTEMS]
    .flatMap((names) => Object.entries(names).find(([, mark]) => mark.test(agent))?.[0] ?? [])
    .join(", ");
}

/** A browser says where a request comes from. Other programs say nothing, and carry nobody's cookie. */
function isFromOwnPage({ req }: HttpContext): boolean {
  const site = req.header("Sec-Fetch-Site");
  const origin = req.header("Origin");
  if (site !== undefined) return site === "same-origin";
  return origin === undefined || (URL.canParse(origin) && new URL(origin).host === new URL(req.url).host);
}

/** Throws `Refused` for a request that another site's page has sent. */
export function requestInfoOf(context: HttpContext, proxies: number): RequestInfo {
  const { req, env } = context;
  if (!isFromOwnPage(context)) throw new Refused("wrong_origin");
  const secure = req.header("Origin")?.startsWith("https:") ?? false;
  const name = req.header(PAGE_HEADER) === "admin" ? COOKIES.admin : COOKIES.game;
  const cookie = { httpOnly: true, sameSite: "Strict", secure, path: "/" } as const;
  return {
    address: addressOf(env.incoming.socket.remoteAddress ?? "", req.header("X-Forwarded-For"), proxies),
    device: deviceOf(req.header("User-Agent") ?? ""),
    token: /^Bearer (.+)$/i.exec(req.header("Authorization") ?? "")?.[1] ?? getCookie(context, name),
    path: req.path,
    requestKey: req.header(REQUEST_KEY),
    keepToken: (token) => setCookie(context, name, token, { ...cookie, maxAge: SESSION_AGE_MS / 1000 }),
    dropToken: () => void deleteCookie(context, name, cookie),
  };
}
