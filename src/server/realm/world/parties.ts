import { roomsOf } from "../heroes/leases.ts";
import { companyOf } from "../social/for-rooms.ts";
import type { PlayerConnection } from "./player-connection.ts";
import type { RoomHost } from "./room-host.ts";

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
async function goToFirstOf(roomHost: RoomHost, guest: PlayerConnection, heroIds: readonly string[]): Promise<void> {
  const first = firstOnline(await roomsOf(roomHost.realm, heroIds), heroIds);
  const { seat } = guest;
  if (!first || first.heroId === seat.heroId || !guest.isAfoot || roomHost.guests.get(seat.heroId) !== guest) return;
  if (first.room === roomHost.id) roomHost.shard.gather(seat);
  else guest.line?.send({ type: "move", room: first.room });
}

/** After a change of his party or guild. A party meets where its leader is. */
export async function readCompany(roomHost: RoomHost, guest: PlayerConnection): Promise<void> {
  const { seat } = guest;
  const { party, guild } = await companyOf(roomHost.realm, seat.heroId);
  const isNew = party.some((id) => !seat.party.includes(id));
  [seat.party, seat.guild] = [party, guild];
  if (isNew) await goToFirstOf(roomHost, guest, party);
}

/** A match or a raid may have taken him to another room than theirs. */
export async function rejoinParty(roomHost: RoomHost, guest: PlayerConnection): Promise<void> {
  const { mates } = guest.seat;
  if (!mates.some((id) => roomHost.guests.has(id))) await goToFirstOf(roomHost, guest, mates);
}
