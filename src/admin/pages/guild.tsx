import { Crown, Eraser, Pencil, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FOREVER } from "../../net/api/accounts.ts";
import * as api from "../../net/api/admin-guilds.ts";
import { GUILD_NAME } from "../../net/api/guild.ts";
import { currentRoute } from "../../studio/shell/route.ts";
import { announce } from "../../studio/shell/toast.tsx";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Answered, useAnswer } from "../parts/answer.tsx";
import { ActionDialog, Select, TextEntry } from "../parts/form.tsx";
import { AdminCard, Facts, Head } from "../parts/page.tsx";
import { BanBadge, NameLink } from "../parts/people.tsx";
import { AdminTable, When, type AdminColumn } from "../parts/table.tsx";
import { askRealm } from "../realm.ts";

interface DialogProps {
  readonly guild: api.GuildSheet;
  readonly onClose: () => void;
}

function candidatesIn({ members }: api.GuildSheet): api.GuildSheetMember[] {
  return members.filter(({ rank, bannedUntil }) => rank !== "leader" && bannedUntil !== FOREVER);
}

function wordsOf(action: Action, { name }: api.GuildSheet): { title: string; verb: string } {
  return { title: t(`admin.guilds.${action}.title`, { name }), verb: t(`admin.guilds.${action}.verb`) };
}

function Rename({ guild, onClose }: DialogProps): JSX.Element {
  const [name, setName] = useState(guild.name);
  const rename = async (): Promise<void> => {
    await askRealm(api.renameGuild, { guildId: guild.id, name });
    announce(t("admin.guilds.rename.done", { name }));
  };
  return (
    <ActionDialog {...wordsOf("rename", guild)} action={rename} onClose={onClose}>
      <TextEntry label={t("admin.details.newName")} limit={GUILD_NAME.most} value={name} onChange={setName} />
    </ActionDialog>
  );
}

function HandOver({ guild, onClose }: DialogProps): JSX.Element {
  // The list stays as it was shown, so that a refresh cannot change who is chosen.
  const [candidates] = useState(candidatesIn(guild));
  const [heroId, choose] = useState(candidates[0]?.id ?? "");
  const handOver = async (): Promise<void> => {
    await askRealm(api.handOverGuild, { guildId: guild.id, heroId });
    announce(t("admin.guilds.handOver.done", { name: candidates.find(({ id }) => id === heroId)?.name ?? "" }));
  };
  const options = candidates.map(({ id, name }) => [id, name] as const);
  return (
    <ActionDialog {...wordsOf("handOver", guild)} action={handOver} onClose={onClose}>
      <Select label={t("admin.details.newLeader")} options={options} value={heroId} onChange={choose} />
      <p class="muted">{t("admin.guilds.handOver.about")}</p>
    </ActionDialog>
  );
}

function ClearNotice({ guild, onClose }: DialogProps): JSX.Element {
  const clear = async (): Promise<void> => {
    await askRealm(api.clearGuildNotice, { guildId: guild.id });
    announce(t("admin.guilds.clearNotice.done"));
  };
  return (
    <ActionDialog {...wordsOf("clearNotice", guild)} action={clear} onClose={onClose}>
      <blockquote dir="auto">{guild.notice}</blockquote>
    </ActionDialog>
  );
}

function Remove({ guild, onClose }: DialogProps): JSX.Element {
  const remove = async (): Promise<void> => {
    await askRealm(api.removeGuild, { guildId: guild.id });
    announce(t("admin.guilds.remove.done", { name: guild.name }));
    currentRoute().go(["guilds"]);
  };
  return (
    <ActionDialog {...wordsOf("remove", guild)} grave action={remove} onClose={onClose}>
      <p class="muted">{t("admin.guilds.remove.about", { members: guild.members.length })}</p>
    </ActionDialog>
  );
}

const ACTIONS = {
  rename: { icon: Pencil, Dialog: Rename },
  handOver: { icon: Crown, Dialog: HandOver },
  clearNotice: { icon: Eraser, Dialog: ClearNotice },
  remove: { icon: Trash2, Dialog: Remove },
};
type Action = "rename" | "handOver" | "clearNotice" | "remove";

function Actions({ guild }: Pick<DialogProps, "guild">): JSX.Element {
  const [chosen, choose] = useState<Action | null>(null);
  const offered: Action[] = ["rename"];
  if (candidatesIn(guild).length > 0) offered.push("handOver");
  if (guild.notice !== "") offered.push("clearNotice");
  offered.push("remove");
  const Dialog = chosen && ACTIONS[chosen].Dialog;
  return (
    <div class="deeds">
      {offered.map((action) => (
        <Button key={action} icon={ACTIONS[action].icon} onPress={() => choose(action)}>
          {wordsOf(action, guild).verb}
        </Button>
      ))}
      {Dialog && <Dialog guild={guild} onClose={() => choose(null)} />}
    </div>
  );
}

export function GuildPage({ id }: { readonly id: string }): JSX.Element {
  const columns: AdminColumn<api.GuildSheetMember>[] = [
    { title: t("admin.hero"), cell: (member) => <NameLink page="players" id={member.id} name={member.name} /> },
    {
      title: t("admin.guilds.rank"),
      cell: ({ rank, bannedUntil }) => (
        <span class="cluster">
          <span class={rank === "member" ? "badge plain" : "badge"}>{t(`admin.guilds.ranks.${rank}`)}</span>
          <BanBadge until={bannedUntil} />
        </span>
      ),
    },
    { title: t("admin.guilds.joined"), cell: ({ joinedAt }) => <When at={joinedAt} /> },
  ];
  return (
    <Answered asked={useAnswer(api.getGuildSheet, { guildId: id })}>
      {(guild) => (
        <>
          <Head title={guild.name} about={t(guild.open ? "admin.guilds.open" : "admin.guilds.closed")} />
          <div class="halves">
            <AdminCard title={t("admin.players.guild")}>
              <Facts
                facts={[
                  [t("admin.guilds.founded"), <When at={guild.createdAt} />],
                  [t("admin.guilds.raidsWon"), guild.raidsWon],
                ]}
              />
              {guild.notice && <blockquote dir="auto">{guild.notice}</blockquote>}
            </AdminCard>
            <AdminCard title={t("admin.actions")}>
              <Actions guild={guild} />
            </AdminCard>
          </div>
          <AdminTable label={t("admin.guilds.members")} columns={columns} rows={guild.members} />
        </>
      )}
    </Answered>
  );
}
