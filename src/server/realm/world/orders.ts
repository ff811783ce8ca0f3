import { Refused } from "../../../net/api/endpoint.ts";
import type { Audience, RoomOrder } from "../bus.ts";
import type { PlayerConnection } from "./player-connection.ts";
import type { RoomHost } from "./room-host.ts";
import { readCompany } from "./parties.ts";

const CALLER_FIELDS = { account: "accountId", session: "signInId", hero: "heroId" } as const;

function among({ players }: RoomHost, to: Audience): PlayerConnection[] {
  if ("only" in to) return to.only.flatMap((id) => players.get(id) ?? []);
  return [...players.values()].filter(({ seat }) => !to.allBut.includes(seat.heroId));
}

/** Does the part of an order from the bus that concerns this room host. */
export async function carryOut(roomHost: RoomHost, order: RoomOrder): Promise<void> {
  switch (order.type) {
    case "push":
      for (const player of among(roomHost, order.to)) player.push(order.push);
      return;
    case "mail":
      for (const player of among(roomHost, order.to)) {
        player.push({ type: "changed", what: "mail" });
        await player.claimMail();
      }
      return;
    case "kick":
      for (const player of roomHost.players.values()) {
        if (player.caller[CALLER_FIELDS[order.whose]] === order.id)
          roomHost.later(roomHost.dismiss(player, new Refused(order.reason, order.details)));
      }
      return;
    case "teleport":
      return roomHost.players.get(order.heroId)?.teleport(order.region);
    case "overrides":
      return roomHost.readOverrides();
    case "company":
      for (const player of among(roomHost, { only: order.heroIds })) await readCompany(roomHost, player);
      return;
    case "contest":
      if (order.room === roomHost.id) roomHost.open(order.contest, order.by);
  }
}

/** After an outage of the bus, reads from the database what the missed orders would have said. */
export async function catchUp(roomHost: RoomHost): Promise<void> {
  await carryOut(roomHost, { type: "overrides" });
  await carryOut(roomHost, { type: "company", heroIds: [...roomHost.players.keys()] });
  await carryOut(roomHost, { type: "mail", to: { allBut: [] } });
}
