// What runs in Node: serving the built game, reading content from disk, and the realm in realm/. Start here for the
// first.
import compression from "@polka/compression";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { createServer as createSecureServer } from "node:https";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export const LOOPBACK = "127.0.0.1";

export interface ServeOptions {
  readonly folder: string;
  /** Any free port when left out. */
  readonly port?: number;
  /** The address to listen on; loopback when left out. */
  readonly host?: string;
  /** A sub-path such as `/games/castle/`. */
  readonly basePath?: string;
  readonly tls?: { readonly cert: Buffer; readonly key: Buffer };
  /** The name or address by which other devices reach this one. The page learns it from `share-address.json`. */
  readonly shareHost?: string;
}

export interface StaticServer {
  /** The game's address on this device. It ends in a slash. */
  readonly url: string;
  readonly port: number;
  close(): Promise<void>;
}

/** With a slash at each end, and escaped as a browser will ask for it. */
function normaliseBasePath(basePath: string): string {
  const url = new URL("http://localhost");
  url.pathname = ["", ...basePath.split("/").filter(Boolean), ""].join("/");
  return url.pathname;
}

/** The game's address for a device that knows this one as `host`. */
export function addressAt(host: string, url: string): string {
  const address = new URL(url);
  address.hostname = host;
  return address.href;
}

/** `hostFile` is what the page reads in `share-address.json`. */
export function answerRequests(folder: string, basePath: string, hostFile: object): RequestListener {
  const compress = compression({ gzip: true, brotli: false, mimes: /text|javascript|json|xml|gltf/ });
  // `dev` looks at the disk on every request, so that a new build is served without a restart.
  const sendFile = sirv(folder, {
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // Only names under assets/ carry a hash of their content. All else is checked again on every use.
      if (path.startsWith("/assets/")) response.setHeader("Cache-Control", "public, max-age=31536000, immutable");
    },
  });

  return (request, response) => {
    const target = request.url ?? "/";
    const [path = ""] = target.split("?");
    const refuse = (status: number, text: string): void => {
      response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8", Allow: "GET, HEAD" }).end(text);
    };
    response.setHeader("X-Content-Type-Options", "nosniff").setHeader("Vary", "Accept-Encoding");

    if (request.method !== "GET" && request.method !== "HEAD") {
      refuse(405, "Method not allowed");
    } else if (path !== basePath && (path === "/" || `${path}/` === basePath)) {
      response.writeHead(302, { Location: basePath + target.slice(path.length) }).end();
    } else if (!path.startsWith(basePath)) {
      refuse(404, "Not found");
    } else if (path === `${basePath}share-address.json`) {
      response.writeHead(200, { "Content-Type": "application/json", "Cache-Control": "no-store" });
      response.end(JSON.stringify(hostFile));
    } else {
      request.url = target.slice(basePath.length - 1);
      // Every file is small and sent whole: a range of it cannot be compressed, and sirv throws on a backward one.
      delete request.headers.range;
      compress(request, response, () => sendFile(request, response, () => refuse(404, "Not found")));
    }
  };
}

/** Serves the files of a folder until `close`. Rejects with Node's own error when it cannot listen. */
export async function serveFolder(options: ServeOptions): Promise<StaticServer> {
  const { folder, host = LOOPBACK, basePath = "/", tls, shareHost } = options;
  const server = tls ? createSecureServer(tls) : createServer();
  await once(server.listen(options.port ?? 0, host), "listening");
  const { port } = server.address() as AddressInfo;
  const url = `${tls ? "https" : "http"}://${LOOPBACK}:${port}${normaliseBasePath(basePath)}`;
  const origin = shareHost === undefined ? null : new URL(addressAt(shareHost, url)).origin;
  server.on("request", answerRequests(folder, new URL(url).pathname, { origin }));

  async function close(): Promise<void> {
    const closed = once(server.close(), "close");
    server.closeAllConnections();
    await closed;
  }
  return { url, port, close };
}
