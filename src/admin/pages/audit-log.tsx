import type { JSX } from "preact";
import { adventureContent as content } from "virtual:adventure";
import { ROLES } from "../../net/api/accounts.ts";
import { AUDIT_ACTIONS, listAudit, type AuditRow } from "../../net/api/admin.ts";
import { formatFigure } from "../../ui/adventure/panels/words.ts";
import { nameIn, t } from "../../ui/i18n.ts";
import { useAnswer } from "../parts/answer.tsx";
import { chosenDays, chosenOf, Filter, Listing, listQuery, PeriodFilter } from "../parts/listing.tsx";
import { timeColumn, type AdminColumn } from "../parts/table.tsx";
import { firstTextOf } from "../texts.ts";
import { formatUntil } from "../words.ts";

function targetOf({ action, target }: AuditRow): string {
  if (action === "event" || action === "endevent") return nameIn(content.events, target);
  if (action === "item_edit" || action === "item_reset") return nameIn(content.items, target);
  return target || (action === "gift" ? t("admin.gifts.all") : "—");
}

function valueOf(name: string, value: string | number): string {
  if (typeof value === "number") return name === "until" ? formatUntil(value) : formatFigure(value);
  const role = ROLES.find((one) => one === value);
  if (role && (name === "from" || name === "to")) return t(`admin.roles.${role}`);
  if (name === "region") return nameIn(content.regions, value);
  return name === "item" ? nameIn(content.items, value) : value;
}

function Particulars({ details }: AuditRow): JSX.Element {
  return (
    <ul class="cluster spaced">
      {Object.entries(details).map(([name, value]) => (
        <li key={name}>
          <small>{firstTextOf([`admin.details.${name}`, `panels.goods.${name}`]) ?? name}</small>{" "}
          <bdi>{valueOf(name, value)}</bdi>
        </li>
      ))}
    </ul>
  );
}

export function AuditLog(): JSX.Element {
  const asked = useAnswer(listAudit, { ...listQuery(), action: chosenOf("action", AUDIT_ACTIONS), days: chosenDays() });
  const columns: AdminColumn<AuditRow>[] = [
    timeColumn(),
    { title: t("admin.logs.actor"), cell: ({ actor }) => <bdi>{actor}</bdi> },
    { title: t("admin.logs.action"), cell: ({ action }) => <span class="badge">{t(`admin.audit.${action}`)}</span> },
    { title: t("admin.logs.target"), cell: (row) => <bdi>{targetOf(row)}</bdi> },
    { title: t("admin.logs.details"), kind: "wide", cell: (row) => <Particulars {...row} /> },
  ];
  const options = AUDIT_ACTIONS.map((action) => [action, t(`admin.audit.${action}`)] as const);
  return (
    <Listing label={t("admin.logs.audit")} searchLabel={t("admin.logs.searchAudit")} asked={asked} columns={columns}>
      <Filter name="action" label={t("admin.logs.action")} any={t("admin.audit.all")} options={options} />
      <PeriodFilter />
    </Listing>
  );
}
