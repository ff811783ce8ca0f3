import { Refused } from "../../../net/api/endpoint.ts";
import type { Audience, RoomOrder } from "../bus.ts";
import type { PlayerConnection } from "./player-connection.ts";
import type { RoomHost } from "./room-host.ts";
import { readCompany } from "./parties.ts";

const CALLER_FIELDS = { account: "accountId", session: "signInId", hero: "heroId" } as const;

function among({ guests }: RoomHost, to: Audience): PlayerConnection[] {
  if ("only" in to) return to.only.flatMap((id) => guests.get(id) ?? []);
  return [...guests.values()].filter(({ seat }) => !to.allBut.includes(seat.heroId));
}

/** Does the part of an order from the bus that concerns this room host. */
export async function carryOut(roomHost: RoomHost, order: RoomOrder): Promise<void> {
  switch (order.type) {
    case "push":
      for (const guest of among(roomHost, order.to)) guest.push(order.push);
      return;
    case "mail":
      for (const guest of among(roomHost, order.to)) {
        guest.push({ type: "changed", what: "mail" });
        await guest.claimMail();
      }
      return;
    case "kick":
      for (const guest of roomHost.guests.values()) {
        if (guest.caller[CALLER_FIELDS[order.whose]] === order.id)
          roomHost.later(roomHost.dismiss(guest, new Refused(order.reason, order.details)));
      }
      return;
    case "teleport":
      return roomHost.guests.get(order.heroId)?.teleport(order.region);
    case "overrides":
      return roomHost.readOverrides();
    case "company":
      for (const guest of among(roomHost, { only: order.heroIds })) await readCompany(roomHost, guest);
      return;
    case "contest":
      if (order.room === roomHost.id) roomHost.open(order.contest, order.by);
  }
}

/** After an outage of the bus, reads from the database what the missed orders would have said. */
export async function catchUp(roomHost: RoomHost): Promise<void> {
  await carryOut(roomHost, { type: "overrides" });
  await carryOut(roomHost, { type: "company", heroIds: [...roomHost.guests.keys()] });
  await carryOut(roomHost, { type: "mail", to: { allBut: [] } });
}
