// One file for each page of the admin panel; ../pages.ts lists them. Start with this one, the first that staff see.
import { Flag, Radio, Shield, Swords, UserPlus, Users, type IconNode } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { adventureContent as content } from "virtual:adventure";
import { find } from "../../data/lookup.ts";
import { DAY_MIN } from "../../data/schemas/adventure.ts";
import { getOverview, type Overview } from "../../net/api/admin.ts";
import { linkTo } from "../../studio/shell/route.ts";
import { Glyph } from "../../ui/adventure/panels/items/item-icon.tsx";
import { formatFigure } from "../../ui/adventure/panels/words.ts";
import { nameIn, t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Icon } from "../../ui/widgets/icon.tsx";
import { Answered, useAnswer } from "../parts/answer.tsx";
import { ActionDialog, CountEntry, countIn } from "../parts/form.tsx";
import { AdminCard, Head } from "../parts/page.tsx";
import { command, refresh } from "../realm.ts";
import { formatUntil, formatWhen } from "../words.ts";

const REFRESH_MS = 10_000;

type Figure = "online" | "accounts" | "newAccounts" | "heroes" | "guilds" | "openReports";
const FIGURES: readonly (readonly [Figure, IconNode, link?: string])[] = [
  ["online", Radio, linkTo(["players"], { only: "online" })],
  ["accounts", Users, linkTo(["accounts"])],
  ["newAccounts", UserPlus],
  ["heroes", Swords, linkTo(["players"])],
  ["guilds", Shield, linkTo(["guilds"])],
  ["openReports", Flag, linkTo(["reports"])],
];

function Figures({ overview }: { readonly overview: Overview }): JSX.Element {
  return (
    <ul class="figure-tiles">
      {FIGURES.map(([name, icon, link]) => {
        const Tile = link ? "a" : "div";
        return (
          <li key={name} data-figure={name} data-some={overview[name] > 0}>
            <Tile class="card" href={link}>
              <Icon shape={icon} />
              <strong>{formatFigure(overview[name])}</strong>
              <span>{t(`admin.overview.${name}`)}</span>
            </Tile>
          </li>
        );
      })}
    </ul>
  );
}

function EventLine({ event, nowMs }: { readonly event: Overview["events"][number]; nowMs: number }): JSX.Element {
  const { id, startMs, endMs, byStaff } = event;
  const [open, setOpen] = useState(false);
  const [minutes, setMinutes] = useState("30");
  const name = nameIn(content.events, id);
  const running = startMs <= nowMs;
  const verb = t(byStaff ? "admin.events.end" : "admin.events.start");
  const act = (): Promise<void> => command(byStaff ? `/endevent ${id}` : `/event ${id} ${countIn(minutes)}`);
  return (
    <li class={running ? "running" : undefined}>
      <Glyph name={find(content.events, id)?.icon} />
      <div>
        <strong>{name}</strong>
        <small>
          {running
            ? t("admin.events.running", { until: formatUntil(endMs) })
            : t("admin.events.next", { when: formatWhen(startMs) })}
        </small>
      </div>
      <Button onPress={() => setOpen(true)}>{verb}</Button>
      {open && (
        <ActionDialog title={name} verb={verb} action={act} onClose={() => setOpen(false)}>
          <p class="muted">{t(byStaff ? "admin.events.endAbout" : "admin.events.startAbout")}</p>
          {!byStaff && (
            <CountEntry
              label={t("admin.events.minutes")}
              least={1}
              most={DAY_MIN}
              value={minutes}
              onChange={setMinutes}
            />
          )}
        </ActionDialog>
      )}
    </li>
  );
}

function Rooms({ rooms }: Pick<Overview, "rooms">): JSX.Element {
  if (rooms.length === 0) return <p class="empty">{t("admin.overview.noRooms")}</p>;
  const fullest = Math.max(...rooms.map(({ players }) => players));
  return (
    <ul class="lines">
      {rooms.map(({ id, players }) => (
        <li key={id}>
          <code>{id}</code>
          <div class="bar" style={{ "--share": players / fullest }}>
            <i class="fill" />
          </div>
          <span>{t("admin.overview.players", { players })}</span>
        </li>
      ))}
    </ul>
  );
}

export function OverviewPage(): JSX.Element {
  const asked = useAnswer(getOverview, {});
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      <Head title={t("admin.nav.overview")} about={t("admin.overview.about")} />
      <Answered asked={asked}>
        {(overview) => (
          <>
            <Figures overview={overview} />
            <div class="halves">
              <AdminCard title={t("admin.events.title")}>
                <ul class="lines events">
                  {overview.events.map((event) => (
                    <EventLine key={event.id} event={event} nowMs={overview.nowMs} />
                  ))}
                </ul>
              </AdminCard>
              <AdminCard title={t("admin.overview.rooms")}>
                <Rooms rooms={overview.rooms} />
              </AdminCard>
            </div>
          </>
        )}
      </Answered>
    </>
  );
}
