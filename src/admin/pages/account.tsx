import { Ban, KeyRound, LogOut, MessageSquare, MessageSquareOff, ShieldCheck, UserCheck, type IconNode } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ROLES, type Role } from "../../net/api/accounts.ts";
import {
  getAccount,
  resetPassword,
  revokeSessions,
  setRole,
  unbanAccount,
  unmuteAccount,
  type AccountStanding,
} from "../../net/api/admin-people.ts";
import { announce } from "../../studio/shell/toast.tsx";
import { Modal } from "../../studio/widgets/modal.tsx";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Choice } from "../../ui/widgets/fields.tsx";
import { Answered, useAnswer } from "../parts/answer.tsx";
import { ActionDialog } from "../parts/form.tsx";
import { AdminCard, CopyButton, Facts, Head } from "../parts/page.tsx";
import { Badges, PenaltyDialog } from "../parts/people.tsx";
import { When } from "../parts/table.tsx";
import { askRealm, findStaff, isAdmin } from "../realm.ts";
import { answerText } from "../texts.ts";
import { formatUntil } from "../words.ts";
import { HeroLinks } from "./accounts.tsx";

const ICONS = {
  mute: MessageSquareOff,
  unmute: MessageSquare,
  ban: Ban,
  unban: UserCheck,
  role: ShieldCheck,
  signOut: LogOut,
  password: KeyRound,
} satisfies Record<string, IconNode>;
type Deed = keyof typeof ICONS;

const PLAIN_DEEDS = { unmute: unmuteAccount, unban: unbanAccount, signOut: revokeSessions };

interface DeedProps {
  readonly account: AccountStanding;
  readonly deed: Deed;
  readonly onPassword: (password: string) => void;
  readonly onClose: () => void;
}

function DeedDialog({ account, deed, onPassword, onClose }: DeedProps): JSX.Element {
  const { id: accountId, name } = account;
  const [role, choose] = useState<Role>(account.role);
  if (deed === "mute" || deed === "ban") {
    return <PenaltyDialog kind={deed} name={name} through={{ accountId }} onClose={onClose} />;
  }
  const act = async (): Promise<void> => {
    if (deed === "password") return askRealm(resetPassword, { accountId }).then(({ password }) => onPassword(password));
    await (deed === "role"
      ? askRealm(setRole, { accountId, role }).then(findStaff)
      : askRealm(PLAIN_DEEDS[deed], { accountId }));
    announce(t(`admin.${deed}.done`, { name }));
  };
  const roles = ROLES.map((one) => [one, t(`admin.roles.${one}`)] as const);
  return (
    <ActionDialog
      title={t(`admin.${deed}.title`, { name })}
      verb={t(`admin.${deed}.verb`)}
      action={act}
      onClose={onClose}
    >
      {deed === "role" && <Choice label={t("admin.role.label")} options={roles} value={role} onChange={choose} />}
      <p class="muted">{t(deed === "role" ? `admin.role.can.${role}` : `admin.${deed}.about`)}</p>
    </ActionDialog>
  );
}

function Deeds({ account }: { readonly account: AccountStanding }): JSX.Element {
  const [deed, setDeed] = useState<Deed | null>(null);
  const [password, setPassword] = useState<string | null>(null);
  if (account.role !== "player" && !isAdmin()) {
    return <p class="muted">{answerText({ key: "gm.refusals.target_is_staff", details: { name: account.name } })}</p>;
  }
  const deeds: Deed[] = [
    account.mutedUntil === null ? "mute" : "unmute",
    account.bannedUntil === null ? "ban" : "unban",
  ];
  if (isAdmin()) deeds.push("role", "signOut", "password");
  return (
    <div class="deeds">
      {deeds.map((one, index) => (
        <Button key={index} icon={ICONS[one]} onPress={() => setDeed(one)}>
          {t(`admin.${one}.verb`)}
        </Button>
      ))}
      {deed && <DeedDialog account={account} deed={deed} onPassword={setPassword} onClose={() => setDeed(null)} />}
      {!deed && password !== null && (
        <Modal
          title={t("admin.password.done", { name: account.name })}
          onClose={() => setPassword(null)}
          footer={<CopyButton text={password} />}
        >
          <code class="secret">{password}</code>
          <p class="note warning">{t("admin.password.once")}</p>
        </Modal>
      )}
    </div>
  );
}

export function AccountPage({ id }: { readonly id: string }): JSX.Element {
  const until = (ms: number | null): string => (ms === null ? t("admin.no") : formatUntil(ms));
  return (
    <Answered asked={useAnswer(getAccount, { accountId: id })}>
      {(account) => (
        <>
          <Head title={account.name} about={<Badges account={account} />} />
          <div class="halves">
            <AdminCard title={t("admin.account")}>
              <Facts
                facts={[
                  [t("admin.accounts.created"), <When at={account.createdAt} />],
                  [t("admin.accounts.sessions"), account.sessions],
                  [t("admin.accounts.muted"), until(account.mutedUntil)],
                  [t("admin.accounts.banned"), until(account.bannedUntil)],
                  ...(account.banReason ? [[t("admin.details.reason"), <bdi>{account.banReason}</bdi>] as const] : []),
                  [t("admin.accounts.heroes"), <HeroLinks heroes={account.heroes} />],
                ]}
              />
            </AdminCard>
            <AdminCard title={t("admin.actions")}>
              <Deeds account={account} />
            </AdminCard>
          </div>
        </>
      )}
    </Answered>
  );
}
