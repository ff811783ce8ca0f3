import { roomsOf } from "../heroes/leases.ts";
import { companyOf } from "../social/for-rooms.ts";
import type { Guest } from "./guest.ts";
import type { Hall } from "./hall.ts";

/** The first of these heroes who has one of `rooms`, and that room. */
export function firstOnline(
  rooms: ReadonlyMap<string, string>,
  heroIds: readonly string[],
): { heroId: string; room: string } | undefined {
  for (const heroId of heroIds) {
    const room = rooms.get(heroId);
    if (room !== undefined) return { heroId, room };
  }
  return undefined;
}

/** Nobody is taken out of a fight for it. */
async function goToFirstOf(hall: Hall, guest: Guest, heroIds: readonly string[]): Promise<void> {
  const first = firstOnline(await roomsOf(hall.realm, heroIds), heroIds);
  const { seat } = guest;
  if (!first || first.heroId === seat.heroId || !guest.isAfoot || hall.guests.get(seat.heroId) !== guest) return;
  if (first.room === hall.id) hall.shard.gather(seat);
  else guest.line?.send({ type: "move", room: first.room });
}

/** After a change of his party or guild. A party meets where its leader is. */
export async function readCompany(hall: Hall, guest: Guest): Promise<void> {
  const { seat } = guest;
  const { party, guild } = await companyOf(hall.realm, seat.heroId);
  const isNew = party.some((id) => !seat.party.includes(id));
  [seat.party, seat.guild] = [party, guild];
  if (isNew) await goToFirstOf(hall, guest, party);
}

/** A match or a raid may have taken him to another room than theirs. */
export async function rejoinParty(hall: Hall, guest: Guest): Promise<void> {
  const { mates } = guest.seat;
  if (!mates.some((id) => hall.guests.has(id))) await goToFirstOf(hall, guest, mates);
}
