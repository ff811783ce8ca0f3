import { Refused } from "../../../session/realm/api/endpoint.ts";
import type { Audience, RoomOrder } from "../bus.ts";
import type { Guest } from "./guest.ts";
import type { Hall } from "./hall.ts";
import { readCompany } from "./parties.ts";

const CALLER_FIELDS = { account: "accountId", session: "signInId", hero: "heroId" } as const;

function among({ guests }: Hall, to: Audience): Guest[] {
  if ("only" in to) return to.only.flatMap((id) => guests.get(id) ?? []);
  return [...guests.values()].filter(({ seat }) => !to.allBut.includes(seat.heroId));
}

/** Does the part of an order from the bus that concerns this hall. */
export async function carryOut(hall: Hall, order: RoomOrder): Promise<void> {
  switch (order.type) {
    case "push":
      for (const guest of among(hall, order.to)) guest.push(order.push);
      return;
    case "mail":
      for (const guest of among(hall, order.to)) {
        guest.push({ type: "changed", what: "mail" });
        await guest.claimMail();
      }
      return;
    case "kick":
      for (const guest of hall.guests.values()) {
        if (guest.caller[CALLER_FIELDS[order.whose]] === order.id)
          hall.later(hall.dismiss(guest, new Refused(order.reason, order.details)));
      }
      return;
    case "teleport":
      return hall.guests.get(order.heroId)?.teleport(order.region);
    case "overrides":
      return hall.readOverrides();
    case "company":
      for (const guest of among(hall, { only: order.heroIds })) await readCompany(hall, guest);
      return;
    case "contest":
      if (order.room === hall.id) hall.open(order.contest, order.by);
  }
}

/** After an outage of the bus, reads from the database what the missed orders would have said. */
export async function catchUp(hall: Hall): Promise<void> {
  await carryOut(hall, { type: "overrides" });
  await carryOut(hall, { type: "company", heroIds: [...hall.guests.keys()] });
  await carryOut(hall, { type: "mail", to: { allBut: [] } });
}
