import { openLink } from "../../src/app/realm/link.ts";
import { startStepLoop } from "../../src/server/realm/world/step-loop.ts";
import { IDLE } from "../../src/world/command.ts";
import { content } from "../support/content.ts";

/** Waits for a state and never for a time. The test's own limit ends a hang. */
export async function until(read) {
  for (;;) {
    const value = await read();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

/** A player on a real socket, whose client steps as a page would. `account` has `call` and `heroId`. */
export async function enter(url, { call, heroId }) {
  const link = await openLink(call, content, heroId, url);
  const { adventure } = link;
  const player = {
    link,
    adventure,
    /** Held down. */
    command: {},
    news: [],
    pushes: [],
    heard: (type) => until(() => player.news.find((notification) => notification.type === type)),
    pushed: (type) => until(() => player.pushes.find((push) => push.type === type)),
    closed: () => until(() => link.state.name === "closed" && link.state),
    leave: () => link.close(),
  };
  link.onPush((push) => player.pushes.push(push));
  const stop = startStepLoop(() => {
    if (link.state.name === "closed") return stop();
    adventure.step({ ...IDLE, ...player.command });
    player.news.push(...adventure.takeNews());
  });
  return player;
}
