import { heroOf } from "../../src/world/fighters/fighters.ts";
import { newHero } from "../../src/progress/hero/hero.ts";
import { applyOrder } from "../../src/game/adventure/orders.ts";
import { RemoteAdventure } from "../../src/net/client/remote-adventure.ts";
import { Shard } from "../../src/net/shard/shard.ts";
import { clientMessage, unpackCommand } from "../../src/net/codec/messages.ts";
import { memoryHeroStore } from "../../src/balance/story/story-bot.ts";
import { randomIndex } from "../../src/combat/random.ts";
import { IDLE } from "../../src/world/command.ts";
import { MORNING } from "../adventure/support.ts";
import { content as shipped } from "../support/content.ts";

/** A shard and its clients in one thread, joined by lines whose delay is counted in steps. */
export function loopback({ content = shipped, roundTripMs = 0, jitterMs = 0 } = {}) {
  let step = 0;
  let ids = 0;
  const chance = { random: 5 };
  const called = [];
  const ended = [];
  const players = [];
  const now = () => ({ ...MORNING, ms: MORNING.ms + Math.round((step * 1000) / 60) });
  const shard = new Shard(content, {
    now,
    newId: () => `fight-${++ids}`,
    onPartyFight: (fight) => called.push(fight),
    onFightEnded: (fight) => ended.push(fight),
  });

  /** In order, as over TCP: a late message holds up those behind it. */
  function line(deliver) {
    const underway = [];
    return {
      send(message) {
        const delayMs = roundTripMs / 2 + randomIndex(chance, 2 * jitterMs + 1) - jitterMs;
        underway.push({ message: structuredClone(message), due: step + (delayMs * 60) / 1000 });
      },
      flush() {
        while (underway.length > 0 && underway[0].due <= step) deliver(underway.shift().message);
      },
    };
  }

  function join(id, traits = {}, party = []) {
    const heroStore = memoryHeroStore(
      content,
      { ...newHero(content, { id, name: id, team: "mario", seed: id.length }), ...traits },
      now,
    );
    const seat = shard.seat(content, heroStore, party);
    const player = {
      seat,
      client: undefined,
      command: {},
      events: [],
      news: [],
      get fighter() {
        return seat.session.current.fighter;
      },
      get seen() {
        return heroOf(player.client.world);
      },
      up: line((raw) => {
        const message = clientMessage.parse(raw);
        if (message.type === "commands") seat.inbox.put(message.commands.map(unpackCommand));
        else if (message.type === "order") applyOrder(seat.session, message.order);
      }),
      down: line((message) => {
        if (player.client) player.client.receive(message);
        else if (message.type === "enter_world")
          player.client = new RemoteAdventure(
            content,
            { hero: heroStore.hero(), overrides: { items: {}, events: {} } },
            message,
            player.up.send,
          );
      }),
    };
    seat.connect(player.down.send);
    players.push(player);
    run(1, () => player.client);
    return player;
  }

  function run(seconds, isDone = () => false) {
    for (let left = Math.round(seconds * 60); left > 0 && !isDone(); left--) {
      step++;
      for (const player of players) {
        player.down.flush();
        if (player.client) player.events.push(...player.client.step({ ...IDLE, ...player.command }));
        player.up.flush();
      }
      shard.step();
      for (const { news, seat } of players) news.push(...seat.session.news.splice(0));
    }
    return Boolean(isDone());
  }
  return { shard, join, run, called, ended };
}
