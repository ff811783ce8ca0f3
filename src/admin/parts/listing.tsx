import { ChevronLeft, ChevronRight } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { SEARCH_LIMIT, type Page } from "../../net/api/admin.ts";
import { currentRoute } from "../../studio/shell/route.ts";
import { t } from "../../ui/i18n.ts";
import { Icon } from "../../ui/widgets/icon.tsx";
import { fitsLimit, TextField } from "../../ui/widgets/text-field.tsx";
import { Answered, type Asked } from "./answer.tsx";
import { Select } from "./form.tsx";
import { AdminTable, type AdminColumn } from "./table.tsx";

const TYPING_MS = 250;

/** A list's search, page and filters are in the address, so that Back and a link find them again. */
export function listQuery(): { search: string; page: number } {
  const { query } = currentRoute();
  const page = Number(query.get("page"));
  return { search: query.get("search") ?? "", page: Number.isInteger(page) && page > 0 ? page : 0 };
}

export function chosenOf<T extends string>(name: string, options: readonly T[]): T | undefined {
  return options.find((option) => option === currentRoute().query.get(name));
}

interface FilterProps {
  readonly name: string;
  readonly label: string;
  /** What choosing nothing means. */
  readonly any: string;
  readonly options: readonly (readonly [string, string])[];
}

export function Filter({ name, label, any, options }: FilterProps): JSX.Element {
  const route = currentRoute();
  const value = options.find(([option]) => option === route.query.get(name))?.[0] ?? "";
  const choose = (option: string): void => route.setQuery({ [name]: option || undefined, page: undefined });
  return <Select label={label} bare options={[["", any], ...options]} value={value} onChange={choose} />;
}

const PERIODS = ["1", "7", "30"] as const;

export function chosenDays(): number | undefined {
  return Number(chosenOf("days", PERIODS)) || undefined;
}

export function PeriodFilter({ any = t("admin.period.all") }: { readonly any?: string }): JSX.Element {
  const options = PERIODS.map((days) => [days, t(`admin.period.${days}`)] as const);
  return <Filter name="days" label={t("admin.period.label")} any={any} options={options} />;
}

interface SearchProps {
  readonly label: string;
  readonly value: string;
  /** When the typing pauses. */
  readonly onSearch: (text: string) => void;
}

export function Search({ label, value, onSearch }: SearchProps): JSX.Element {
  const [typed, setTyped] = useState(value);
  useLayoutEffect(() => setTyped(value), [value]);
  useEffect(() => {
    const timer = setTimeout(() => typed !== value && fitsLimit(typed, SEARCH_LIMIT) && onSearch(typed), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <TextField
      role="searchbox"
      autocomplete="off"
      aria-label={label}
      placeholder={label}
      limit={SEARCH_LIMIT}
      value={typed}
      onInput={setTyped}
    />
  );
}

export function ListSearch({ label }: { readonly label: string }): JSX.Element {
  const onSearch = (text: string): void => currentRoute().setQuery({ search: text || undefined, page: undefined });
  return <Search label={label} value={listQuery().search} onSearch={onSearch} />;
}

function Pager({ more }: { readonly more: boolean }): JSX.Element | null {
  const { page } = listQuery();
  if (page === 0 && !more) return null;
  const turn = (to: number): void => {
    currentRoute().setQuery({ page: to > 0 ? String(to) : undefined });
    document.querySelector("main")?.scrollTo(0, 0);
  };
  return (
    <div class="pager mirrored">
      <button type="button" class="button" disabled={page === 0} onClick={() => turn(page - 1)}>
        <Icon shape={ChevronLeft} />
        {t("admin.list.previous")}
      </button>
      <span>{t("admin.list.page", { page: page + 1 })}</span>
      <button type="button" class="button" disabled={!more} onClick={() => turn(page + 1)}>
        {t("admin.list.next")}
        <Icon shape={ChevronRight} />
      </button>
    </div>
  );
}

interface ListingProps<Row> {
  readonly label: string;
  readonly searchLabel: string;
  readonly asked: Asked<Page<Row>>;
  readonly columns: readonly AdminColumn<Row>[];
  /** When there is nothing, and nothing was searched for. */
  readonly empty?: string | undefined;
  /** Its filters. */
  readonly children?: ComponentChildren;
}

export function Listing<Row extends { readonly id: string }>(props: ListingProps<Row>): JSX.Element {
  const { label, searchLabel, asked, columns, empty, children } = props;
  return (
    <>
      <div class="filters">
        <ListSearch label={searchLabel} />
        {children}
      </div>
      <Answered asked={asked}>
        {({ rows, more }) => (
          <>
            <AdminTable label={label} columns={columns} rows={rows} empty={listQuery().search ? undefined : empty} />
            <Pager more={more} />
          </>
        )}
      </Answered>
    </>
  );
}
