import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { Refused } from "../../../net/api/endpoint.ts";
import type { HealthReport } from "../health.ts";
import type { Realm } from "../realm.ts";
import { REQUEST_RATES, type Routes } from "./routes.ts";
import { requestInfoOf, type HttpContext } from "./visit.ts";

export const MOST_BODY_BYTES = 64 * 1024;

/** Any other refusal is a 400. */
const STATUSES: Readonly<Record<string, ContentfulStatusCode>> = {
  signed_out: 401,
  banned: 403,
  forbidden: 403,
  wrong_origin: 403,
  no_such_route: 404,
  too_large: 413,
  too_often: 429,
  server_fault: 500,
  realm_busy: 503,
};

/** PostgreSQL stores neither a NUL nor half of a surrogate pair. */
function storable(field: string, value: unknown): unknown {
  if (typeof value === "string" && /[\0\p{Cs}]/u.test(value)) {
    throw new Refused("bad_request", { field: field.slice(0, 100) });
  }
  return value;
}

async function readBody({ req }: HttpContext): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const reader = req.raw.body?.getReader();
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      size += chunk.value.length;
      if (size > MOST_BODY_BYTES) throw new Refused("too_large", { most: MOST_BODY_BYTES });
      chunks.push(chunk.value);
    }
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks)), storable);
  } catch (error) {
    throw error instanceof Refused ? error : new Refused("bad_request", { field: "body" });
  }
}

function refuse(context: HttpContext, { reason, details }: Refused): Response {
  if (details.waitS !== undefined) context.header("Retry-After", String(details.waitS));
  // The rest of the body is not worth reading.
  if (reason === "too_large") context.header("Connection", "close");
  return context.json({ refusal: { reason, details } }, STATUSES[reason] ?? 400);
}

/** `POST /api/NAME` and `GET /healthz`. No body, header or token is ever logged. */
export function apiOf(
  realm: Realm,
  routes: Routes,
  proxies: number,
  health: () => Promise<HealthReport>,
): Hono<{ Bindings: HttpBindings }> {
  const { log } = realm;
  const api = new Hono<{ Bindings: HttpBindings }>();
  api
    .use((context, next) => {
      context.header("Cache-Control", "no-store");
      return next();
    })
    .get("/healthz", async (context) => {
      const report = await health();
      return context.json(report, report.ok ? 200 : 503);
    })
    .post("/api/:name{.+}", async (context) => {
      const visit = requestInfoOf(context, proxies);
      routes.limitAddress("requests", visit, REQUEST_RATES.address);
      const route = routes.all.get(context.req.param("name"));
      if (!route) throw new Refused("no_such_route");
      const answer = await route.answer(() => readBody(context), visit);
      log.debug({ path: context.req.path }, "answered");
      return context.body(JSON.stringify(answer ?? null), 200, { "Content-Type": "application/json" });
    })
    .notFound((context) => refuse(context, new Refused("no_such_route")))
    .onError((err, context) => {
      const path = context.req.path.slice(0, 100);
      if (err instanceof Refused) log.debug({ path, reason: err.reason }, "refused");
      else log.error({ path, err }, "a request failed");
      return refuse(context, err instanceof Refused ? err : new Refused("server_fault"));
    });
  return api;
}
