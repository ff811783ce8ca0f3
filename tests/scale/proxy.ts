import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A loopback proxy in front of the server at `url`, which can fail as a network does. */
export async function startProxy(url) {
  const target = new URL(url);
  const links = new Set();
  let isSilent = false;
  const server = createServer((near) => {
    const far = connect(Number(target.port), target.hostname);
    const link = { near, far, isLost: isSilent };
    links.add(link);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on("data", (bytes) => link.isLost || to.write(bytes));
      from.on("close", () => link.isLost || to.end()).on("error", () => undefined);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  function cut() {
    for (const { near, far } of links) [near, far].forEach((socket) => socket.destroy());
    links.clear();
  }
  return {
    url: Object.assign(new URL(url), { port: server.address().port }).href,
    /** Nothing more passes on any connection, and neither end is told. */
    silence() {
      isSilent = true;
      for (const link of links) link.isLost = true;
    },
    /** New connections work again. The earlier ones stay silent. */
    restore: () => void (isSilent = false),
    /** Closes every connection, at both ends. */
    cut,
    async close() {
      cut();
      await once(server.close(), "close");
    },
  };
}
