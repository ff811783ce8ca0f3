import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { banAccount, closeReport, muteAccount, type AccountStanding } from "../../net/api/admin-people.ts";
import { linkTo } from "../../studio/shell/route.ts";
import { announce } from "../../studio/shell/toast.tsx";
import { t } from "../../ui/i18n.ts";
import { askRealm } from "../realm.ts";
import { formatUntil } from "../words.ts";
import { ActionDialog, Select, TextEntry } from "./form.tsx";

interface NameProps {
  readonly page: "accounts" | "players" | "guilds";
  /** Null once it is deleted. */
  readonly id: string | null;
  readonly name: string;
}

export function NameLink({ page, id, name }: NameProps): JSX.Element {
  if (id === null) return <bdi>{name}</bdi>;
  return (
    <a class="name" href={linkTo([page, id])}>
      <bdi>{name}</bdi>
    </a>
  );
}

export function OnlineBadge({ online }: { readonly online: boolean }): JSX.Element {
  return <span class={online ? "presence on" : "presence"}>{t(online ? "admin.online" : "admin.offline")}</span>;
}

export function BanBadge({ until }: { readonly until: number | null }): JSX.Element | null {
  if (until === null) return null;
  return (
    <span class="badge error" title={formatUntil(until)}>
      {t("admin.accounts.banned")}
    </span>
  );
}

export function Badges({
  account: { role, mutedUntil, bannedUntil },
}: {
  readonly account: AccountStanding;
}): JSX.Element {
  return (
    <span class="cluster">
      <span class={role === "player" ? "badge plain" : "badge"}>{t(`admin.roles.${role}`)}</span>
      {mutedUntil !== null && (
        <span class="badge warning" title={formatUntil(mutedUntil)}>
          {t("admin.accounts.muted")}
        </span>
      )}
      <BanBadge until={bannedUntil} />
    </span>
  );
}

/** In minutes. */
const SPANS = ["10", "60", "1440", "10080", "43200", "forever"] as const;

interface PenaltyProps {
  readonly kind: "mute" | "ban";
  readonly name: string;
  /** A report is closed in the same step. */
  readonly through: { readonly accountId: string } | { readonly reportId: string };
  readonly onClose: () => void;
}

export function PenaltyDialog({ kind, name, through, onClose }: PenaltyProps): JSX.Element {
  const [span, setSpan] = useState(kind === "mute" ? "60" : "1440");
  const [reason, setReason] = useState("");
  const punish = async (): Promise<void> => {
    const minutes = span === "forever" ? null : Number(span);
    if ("reportId" in through) await askRealm(closeReport, { ...through, penalty: { kind, minutes, reason } });
    else if (kind === "mute") await askRealm(muteAccount, { ...through, minutes });
    else await askRealm(banAccount, { ...through, minutes, reason });
    announce(t(`admin.${kind}.done`, { name }));
  };
  const options = SPANS.map((one) => [one, t(`admin.spans.${one}`)] as const);
  return (
    <ActionDialog
      title={t(`admin.${kind}.title`, { name })}
      verb={t(`admin.${kind}.verb`)}
      grave
      action={punish}
      onClose={onClose}
    >
      <p class="muted">{t(`admin.${kind}.about`)}</p>
      <Select label={t("admin.spans.label")} options={options} value={span} onChange={setSpan} />
      {kind === "ban" && <TextEntry label={t("admin.ban.reason")} value={reason} onChange={setReason} />}
    </ActionDialog>
  );
}
