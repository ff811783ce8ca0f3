import type { Now } from "../../progress/hero/clock.ts";
import type { Details } from "../api/endpoint.ts";
import type { Push, Summons } from "../api/pushes.ts";
import type { RemoteAdventure } from "./remote-adventure.ts";

export type LinkState =
  | { readonly name: "live" }
  /** The line has dropped, or the hero is on his way to another room. It keeps trying. */
  | { readonly name: "connecting" }
  /** For good. The reason is a refusal's, or `left`. */
  | { readonly name: "closed"; readonly reason: string; readonly details: Details };

/** One hero's line to a realm. It outlasts dropped connections and changes of room. */
export interface RealmLink {
  readonly adventure: RemoteAdventure;
  readonly state: LinkState;
  /** The realm's clock. */
  now(): Now;
  /** Each gives the way to stop listening. Pushes that came while the line was down are lost. */
  onState(listener: (state: LinkState) => void): () => void;
  onPush(listener: (push: Push) => void): () => void;
  joinFight(summons: Pick<Summons, "fight" | "room">): void;
  claimMail(id: string): void;
  close(): void;
}
