import { Download, LogOut, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as api from "../../../net/api/accounts.ts";
import type { Refused } from "../../../net/api/endpoint.ts";
import { currentMinute } from "../../clock.ts";
import { downloadJson } from "../../download.ts";
import { t } from "../../i18n.ts";
import { Button } from "../../widgets/button.tsx";
import { Dialog } from "../../widgets/dialog.tsx";
import { Choice } from "../../widgets/fields.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { refusedText } from "../refused-text.ts";
import { formatDayAndTime } from "../social/parts.tsx";
import type { LobbyClient } from "./client.ts";
import { FormAnswer, Form, PasswordField } from "./form.tsx";

interface PageProps {
  readonly desk: LobbyClient;
  readonly account: api.Account;
  readonly say: (text: () => string) => void;
}

/** A password manager files a password under it. */
function Username({ account }: PageProps): JSX.Element {
  return <input type="text" name="username" autocomplete="username" value={account.name} readOnly hidden />;
}

function Sessions({ desk }: PageProps): JSX.Element {
  const [sessions, setSessions] = useState<readonly api.SessionRow[]>([]);
  const [failure, setFailure] = useState<Refused | null>(null);
  const read = async (): Promise<void> => {
    setSessions(await desk.call(api.listSessions, {}));
    setFailure(null);
  };
  const end = (which: { sessionId: string } | { all: true }): void =>
    desk.attempt(async () => {
      await desk.call(api.signOut, which);
      await ("all" in which ? desk.refresh() : read());
    });
  // It is no attempt of the desk, which would drop a press that is made while the list is on its way.
  useEffect(() => void read().catch(setFailure), [currentMinute.value]);
  return (
    <>
      <ul class="sessions">
        {sessions.map(({ id, device, seenAt, current }) => (
          <li key={id} class="row">
            <span>
              <bdi>{device || t("realm.account.someDevice")}</bdi>
              <small>
                {current ? t("realm.account.here") : t("realm.account.seen", { when: formatDayAndTime(seenAt) })}
              </small>
            </span>
            {!current && <Button onPress={() => end({ sessionId: id })}>{t("realm.account.end")}</Button>}
          </li>
        ))}
      </ul>
      {failure && <p class="caution">{refusedText(failure)}</p>}
      <FormAnswer desk={desk} />
      {sessions.length > 1 && <Button onPress={() => end({ all: true })}>{t("realm.account.endAll")}</Button>}
    </>
  );
}

function Password(props: PageProps): JSX.Element {
  const { desk, say } = props;
  const [changes, setChanges] = useState(0);
  const change = (field: (name: string) => string): void =>
    desk.attempt(async () => {
      await desk.call(api.changePassword, { password: field("password"), newPassword: field("new-password") });
      setChanges(changes + 1);
      say(() => t("realm.account.changed"));
    });
  return (
    <Form key={changes} onSubmit={change}>
      <Username {...props} />
      <PasswordField name="password" label={t("realm.account.current")} />
      <PasswordField name="new-password" label={t("realm.account.new")} isNew />
      <FormAnswer desk={desk} />
      <button type="submit" class="button primary">
        {t("realm.account.change")}
      </button>
    </Form>
  );
}

function Data({ desk }: PageProps): JSX.Element {
  const save = (): void =>
    desk.attempt(async () => downloadJson("castle-war-account.json", await desk.call(api.exportAccount, {})));
  return (
    <>
      <p>{t("realm.account.exportAbout")}</p>
      <FormAnswer desk={desk} />
      <Button icon={Download} onPress={save}>
        {t("realm.account.export")}
      </Button>
    </>
  );
}

function Deletion(props: PageProps): JSX.Element {
  const { desk, say } = props;
  const remove = (field: (name: string) => string): void =>
    desk.attempt(async () => {
      await desk.call(api.deleteAccount, { password: field("password") });
      say(() => t("realm.account.deleted"));
      await desk.refresh();
    });
  return (
    <Form onSubmit={remove}>
      <p>{t("realm.account.deleteAbout")}</p>
      <Username {...props} />
      <PasswordField name="password" label={t("realm.account.password")} />
      <button type="submit" class="button danger">
        <Icon shape={Trash2} />
        {t("realm.account.delete")}
      </button>
      <FormAnswer desk={desk} />
    </Form>
  );
}

const PAGES = { sessions: Sessions, password: Password, data: Data, deletion: Deletion };
type Tab = keyof typeof PAGES;

export function AccountDialog(props: PageProps & { onClose: () => void }): JSX.Element {
  const { desk, account, onClose } = props;
  const [tab, setTab] = useState<Tab>(account.ban ? "data" : "sessions");
  const Page = PAGES[tab];
  const signOut = (): void =>
    desk.attempt(async () => {
      await desk.call(api.signOut, {});
      await desk.refresh();
    });
  return (
    <Dialog
      name="realm-form account"
      title={account.name}
      beside={
        <Button icon={LogOut} onPress={signOut}>
          {t("realm.account.signOut")}
        </Button>
      }
      onClose={onClose}
    >
      {account.ban && <p class="caution">{refusedText({ reason: "banned", details: account.ban })}</p>}
      <Choice
        label={t("realm.account.title")}
        options={(Object.keys(PAGES) as Tab[]).map((each) => [each, t(`realm.account.tabs.${each}`)] as const)}
        value={tab}
        onChange={(chosen) => {
          desk.refusal.value = null;
          setTab(chosen);
        }}
      />
      <Page {...props} />
    </Dialog>
  );
}
