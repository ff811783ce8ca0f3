import { getRequestListener } from "@hono/node-server";
import type { RequestListener } from "node:http";
import { answerRequests } from "../../static-server.ts";
import type { apiOf } from "./api.ts";

const HEADERS = {
  "Content-Security-Policy": [
    "default-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    // A room may be in a process that has an address of its own.
    "connect-src 'self' ws: wss: data: blob:",
    "worker-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ].join("; "),
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

/** The API, and beside it the built pages in `folder`. */
export function listenerOf(api: ReturnType<typeof apiOf>, folder: string): RequestListener {
  const answerApi = getRequestListener(api.fetch, { overrideGlobalObjects: false });
  const answerFile = answerRequests(folder, "/", { origin: null, realm: true });
  return (request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    if (/^\/(api\/|healthz(\?|$))/.test(request.url ?? "")) void answerApi(request, response);
    else answerFile(request, response);
  };
}
