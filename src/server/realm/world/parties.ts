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
async function goToFirstOf(roomHost: RoomHost, player: PlayerConnection, heroIds: readonly string[]): Promise<void> {
  const first = firstOnline(await roomsOf(roomHost.realm, heroIds), heroIds);
  const { seat } = player;
  if (!first || first.heroId === seat.heroId || !player.isAfoot || roomHost.players.get(seat.heroId) !== player) return;
  if (first.room === roomHost.id) roomHost.shard.gather(seat);
  else player.socket?.send({ type: "move", room: first.room });
}

/** After a change of his party or guild. A party meets where its leader is. */
export async function readCompany(roomHost: RoomHost, player: PlayerConnection): Promise<void> {
  const { seat } = player;
  const { party, guild } = await companyOf(roomHost.realm, seat.heroId);
  const isNew = party.some((id) => !seat.party.includes(id));
  [seat.party, seat.guild] = [party, guild];
  if (isNew) await goToFirstOf(roomHost, player, party);
}

/** A match or a raid may have taken him to another room than theirs. */
export async function rejoinParty(roomHost: RoomHost, player: PlayerConnection): Promise<void> {
  const { mates } = player.seat;
  if (!mates.some((id) => roomHost.players.has(id))) await goToFirstOf(roomHost, player, mates);
}
