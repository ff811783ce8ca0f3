// Signing in to a realm and choosing a hero. Start here.
import { CircleUserRound, RotateCcw } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { AdventureContent } from "../../../data/kinds.ts";
import { createHero, deleteHero, type Account } from "../../../net/api/accounts.ts";
import { Refused } from "../../../net/api/endpoint.ts";
import { NAME_LENGTH } from "../../../net/api/names.ts";
import { Heroes, type HeroRoster } from "../../adventure/heroes/heroes.tsx";
import { currentMinute } from "../../clock.ts";
import { t } from "../../i18n.ts";
import { notify, type AppModel } from "../../model.ts";
import { Button } from "../../widgets/button.tsx";
import { Dialog } from "../../widgets/dialog.tsx";
import { AccountDialog } from "./account.tsx";
import type { LobbyClient } from "./client.ts";
import { FormAnswer } from "./form.tsx";
import { SignIn } from "./sign-in.tsx";

interface LobbyProps {
  readonly model: AppModel;
  readonly content: AdventureContent;
  readonly desk: LobbyClient;
  /** He has come by a party's link. */
  readonly invited: boolean;
  readonly onRetry: () => void;
}

function rosterOf(desk: LobbyClient): HeroRoster {
  return {
    read: () => ({ heroes: desk.heroes.value.map(({ hero }) => hero), unreadable: [] }),
    create: (name, team) =>
      desk.attempt(async () => {
        const made = await desk.call(createHero, { name, team });
        // Only if he cannot enter: the list would flash by on the way in.
        await desk.enter(made.id, true).catch((error: unknown) => {
          desk.heroes.value = [...desk.heroes.peek(), made];
          throw error;
        });
      }),
    play: (heroId) => desk.attempt(() => desk.enter(heroId, false)),
    remove: (heroId) =>
      desk.attempt(async () => {
        await desk.call(deleteHero, { heroId }).catch((error: unknown) => {
          // He is gone already: from another device, or by a request whose answer was lost.
          if (!(error instanceof Refused && error.reason === "no_such_hero")) throw error;
        });
        await desk.refresh();
      }),
  };
}

function SignedIn({ model, content, desk, invited, account }: LobbyProps & { account: Account }): JSX.Element {
  const [atAccount, setAtAccount] = useState(false);
  const turn = (to: boolean): void => {
    desk.refusal.value = null;
    setAtAccount(to);
  };
  const say = (text: () => string): void => notify(model, { text, tone: "info" });
  if (account.ban) return <AccountDialog {...{ desk, account, say }} onClose={() => (model.overlay.value = null)} />;
  if (atAccount) return <AccountDialog {...{ desk, account, say }} onClose={() => turn(false)} />;
  return (
    <Heroes
      key={desk.heroes.value.length}
      {...{ model, content }}
      roster={rosterOf(desk)}
      home={{
        line: t(invited ? "realm.lobby.invitedHero" : "realm.lobby.separate"),
        deleteAsk: t("realm.lobby.deleteAsk"),
        usualName: desk.heroes.value.length === 0 ? account.name : "",
        nameLimit: NAME_LENGTH.most,
        button: <Button icon={CircleUserRound} label={t("realm.account.title")} onPress={() => turn(true)} />,
        answer: <FormAnswer desk={desk} />,
      }}
    />
  );
}

/** From the start screen to a realm's world: signing in, the account, and the choice of a hero. */
export function Lobby(props: LobbyProps): JSX.Element {
  const { model, desk, invited, onRetry } = props;
  const title = desk.realmName.value;
  const account = desk.account.value;
  const onClose = (): void => void (model.overlay.value = null);
  useEffect(() => void desk.refreshQuietly(), [currentMinute.value]);
  if (title !== null)
    return account ? <SignedIn {...props} account={account} /> : <SignIn {...{ desk, title, invited, onClose }} />;
  return (
    <Dialog name="realm-form knocking" title={t("start.realm")} onClose={onClose}>
      <FormAnswer desk={desk} />
      {desk.refusal.value && (
        <Button kind="primary" icon={RotateCcw} onPress={onRetry}>
          {t("realm.lobby.retry")}
        </Button>
      )}
    </Dialog>
  );
}
