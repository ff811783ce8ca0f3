import type { IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import type { Plugin } from "vite";
import { readDraftPack } from "../../src/data/pack/pack.ts";
import { MAX_BYTES } from "../../src/data/read/decode.ts";
import { readDocument } from "../../src/data/read/document.ts";
import { foldersFrom, type Folders } from "../../src/server/load-data.ts";
import { loadSheets } from "../../src/server/load-sheets.ts";
import { SAVE_PATH } from "../../src/studio/drafts/save-to-project.ts";

const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;
const LOOPBACK_ADDRESS = /^(::1|(::ffff:)?127\.[\d.]+)$/;

/** Only the studio that this server serves, opened on this machine, may write files. */
function isOwnPage({ headers: { host = "", origin }, socket }: IncomingMessage): boolean {
  const sameOrigin = origin === `http://${host}` || origin === `https://${host}`;
  return sameOrigin && LOOPBACK_HOST.test(host) && LOOPBACK_ADDRESS.test(socket.remoteAddress ?? "");
}

/** Takes a pack of drafts, and answers with an `Outcome` of the files written. A request names records, never paths. */
export function saveHandler(folders: Folders): (request: IncomingMessage, response: ServerResponse) => void {
  let queue = Promise.resolve();
  const save = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const pack = await readDraftPack(readDocument({ file: "drafts.json", data: await buffer(request) }), () =>
      loadSheets(folders.dataDir),
    );
    // Prettier is slow to load, and most runs of the server never need it.
    const { writeChanges } = await import("./write-changes.ts");
    const outcome = pack.ok ? await writeChanges(folders, pack.value) : pack;
    response.writeHead(outcome.ok ? 200 : 422, { "content-type": "application/json" }).end(JSON.stringify(outcome));
  };
  return (request, response) => {
    if (!isOwnPage(request)) response.writeHead(403).end("Only the studio on this machine may save.");
    else if (request.method !== "POST") response.writeHead(405, { allow: "POST" }).end();
    else if (!(Number(request.headers["content-length"]) <= MAX_BYTES)) response.writeHead(413).end("Too large.");
    else {
      queue = queue
        .then(() => save(request, response))
        .catch((error: unknown) => {
          response.writeHead(500, { "content-type": "text/plain; charset=utf-8" }).end(String(error));
        });
    }
  };
}

export function saveToProject(): Plugin {
  return {
    name: "castle-war:save-to-project",
    apply: "serve",
    configureServer({ middlewares }) {
      middlewares.use(SAVE_PATH, saveHandler(foldersFrom()));
    },
  };
}
