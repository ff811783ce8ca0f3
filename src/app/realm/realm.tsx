// The page's side of a realm, loaded when one is opened. Start here, with the lobby; link.ts keeps the connection.
import { adventureContent as content } from "virtual:adventure";
import { Refused } from "../../net/api/endpoint.ts";
import { callerOfHost } from "../../net/api/host.ts";
import { partyCodeIn } from "../../net/api/party.ts";
import { LobbyClient } from "../../ui/realm/lobby/client.ts";
import { Lobby } from "../../ui/realm/lobby/lobby.tsx";
import { Parting, type WayBack } from "../../ui/realm/lobby/parting.tsx";
import type { GamePage } from "../parts.ts";
import { inTab, REALM_LINK } from "../realm-tab.ts";
import { openLink } from "./link.ts";
import "./looks.ts";
import { playRealmHero, type RealmPlay } from "./realm-hero.tsx";
import { updateApp } from "./update.ts";

const call = callerOfHost(window, "game");

/** The last that was begun. */
let current: RealmPlay | undefined;

/** Takes the link out of the address, so that neither a reload nor Back leads into its party a second time. */
function takeInvitation(): string | null {
  if (!REALM_LINK.test(location.hash)) return inTab("party");
  const code = partyCodeIn(location.hash);
  history.replaceState(null, "", location.pathname + location.search);
  return code;
}

function showParting(page: GamePage, heroId: string, why: Refused): void {
  const { model } = page;
  const goBack = (way: WayBack): void => {
    if (way !== "lobby") inTab("hero", heroId);
    if (way === "update") void updateApp(model);
    else openLobby(page);
  };
  const view = <Parting why={why} onBack={goBack} onClose={() => (model.overlay.value = null)} />;
  model.overlay.value = { name: "realm", view };
}

/** Shows the realm that serves this page over the start screen. A tab that was playing a hero goes straight back in. */
export function openLobby(page: GamePage): void {
  const { model } = page;
  const code = takeInvitation();
  if (code !== null && current && model.adventure.value === current.adventureUi) {
    current.joinParty(code);
    return;
  }
  // The player may have gone into a room while this was being fetched. An invitation waits for him.
  inTab("party", code);
  if (model.screen.value.name !== "start") return;
  const wanted = inTab("hero");
  const isOpen = (): boolean => model.overlay.peek() === overlay;

  async function enter(heroId: string, isNew: boolean): Promise<void> {
    const link = await openLink(call, content, heroId, location.href).catch((error: unknown) => {
      if (isOpen() && error instanceof Refused && error.reason === "old_client") showParting(page, heroId, error);
      throw error;
    });
    if (!isOpen()) {
      link.close();
      return;
    }
    current = playRealmHero(page, { call, link, isNew }, (why) => {
      inTab("hero", null);
      if (why) showParting(page, heroId, why);
    });
    inTab("hero", heroId);
    if (code !== null) current.joinParty(code);
  }

  const desk = new LobbyClient(call, enter);
  const knock = (): void => desk.attempt(() => desk.open(wanted));
  const view = <Lobby key={desk} {...{ model, content, desk }} invited={code !== null} onRetry={knock} />;
  const overlay = { name: "realm", view } as const;
  model.overlay.value = overlay;
  const stop = model.overlay.subscribe((shown) => {
    if (shown === overlay) return;
    stop();
    // An invitation outlasts an update of the game, and the dialog that asks for one.
    if (shown?.name !== "realm") inTab("party", null);
    inTab("hero", null);
  });
  knock();
}
