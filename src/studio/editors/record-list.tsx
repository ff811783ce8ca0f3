import { Funnel, Plus } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { valueAt } from "../../data/lookup.ts";
import type { Sheet } from "../../data/pack/records.ts";
import type { Path } from "../../data/read/problem.ts";
import { LANGUAGES } from "../../data/schemas/fields.ts";
import { matchesSearch } from "../../data/typed-text.ts";
import { language, t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Icon } from "../../ui/widgets/icon.tsx";
import { kindName, labelOf, optionName } from "../forms/labels.ts";
import { shapePartsOf, shapeOf } from "../forms/shape.ts";
import type { PageProps } from "../shell/pages.ts";
import { editLink, recordNameOf, readSheet, schemaOf, sheetsOf } from "./catalogue.ts";
import { MARKS, Marks, marksOf } from "./marks.tsx";
import { NewDialog } from "./record-dialogs.tsx";

interface Filter {
  readonly label: string;
  readonly valuesOf: (sheet: Sheet) => readonly string[];
  readonly nameOf: (value: string) => string;
}

function matches(sheet: Sheet, search: string): boolean {
  const names = ["name", "title"].flatMap((key) => LANGUAGES.map((lang) => valueAt(readSheet(sheet), [key, lang])));
  return matchesSearch([sheet.id, ...names.filter((name) => typeof name === "string")].join(" "), search);
}

/** One for each option at the top of the kind's records, and for an entity's rank and tags. */
function fieldFilters(kind: string): Filter[] {
  const schema = schemaOf(kind);
  const options = (schema ? shapePartsOf(shapeOf(schema), undefined) : []).filter(
    ([, part]) => shapeOf(part).type === "option",
  );
  const paths: (readonly [Path, unknown?])[] = options.map(([key, part]) => [[key], shapeOf(part).fallback]);
  if (kind === "cards") paths.push([["rank", "band"]], [["tags"]]);
  return paths.map(([path, fallback]) => ({
    label: labelOf(path),
    valuesOf: (sheet) =>
      [valueAt(readSheet(sheet), path) ?? fallback].flat().filter((value) => typeof value === "string"),
    nameOf: (value) => (path[0] === "tags" ? value : optionName(path, value)),
  }));
}

export function RecordList(
  props: PageProps & { readonly kind: string; readonly chosen: string | undefined },
): JSX.Element {
  const { workspace, kind, chosen } = props;
  const [search, setSearch] = useState("");
  const [picked, setPicked] = useState<Readonly<Record<number, string>> | null>(null);
  const [adding, setAdding] = useState(false);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" }), [chosen]);

  const all = sheetsOf(workspace, kind);
  const byMark: Filter = {
    label: t("studio.list.state"),
    valuesOf: (sheet) => marksOf(workspace, sheet),
    nameOf: (value) => t(`studio.marks.${value as (typeof MARKS)[number]}`),
  };
  const filters = [...fieldFilters(kind), byMark];
  const passes = (sheet: Sheet): boolean =>
    filters.every((one, i) => !picked?.[i] || one.valuesOf(sheet).includes(picked[i]));
  const shown = all
    .filter((sheet) => matches(sheet, search) && passes(sheet))
    .map((sheet) => ({ sheet, name: recordNameOf(workspace, sheet) }))
    .sort((a, b) => a.name.localeCompare(b.name, language.value));
  const Heading = chosen === undefined ? "h1" : "h2";
  return (
    <section class="records" aria-label={kindName(kind)}>
      <header>
        <Heading>{kindName(kind)}</Heading>
        <Button icon={Plus} onPress={() => setAdding(true)}>
          {t("studio.list.new")}
        </Button>
      </header>
      <div class="search">
        <input
          type="text"
          role="searchbox"
          enterkeyhint="search"
          aria-label={t("studio.list.search")}
          placeholder={t("studio.list.search")}
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        <button
          type="button"
          class="button round"
          aria-label={t("studio.list.filters")}
          title={t("studio.list.filters")}
          aria-expanded={picked !== null}
          onClick={() => setPicked(picked ? null : {})}
        >
          <Icon shape={Funnel} />
        </button>
      </div>
      {picked && (
        <div class="list-filters">
          {filters.map((filter, i) => {
            const values = [...new Set([...all.flatMap(filter.valuesOf), picked[i] ?? ""])].filter(Boolean).sort();
            return (
              <label key={i}>
                <small>{filter.label}</small>
                <select
                  value={picked[i] ?? ""}
                  onChange={({ currentTarget }) => setPicked({ ...picked, [i]: currentTarget.value })}
                >
                  <option value="">{t("studio.list.any")}</option>
                  {values.map((value) => (
                    <option key={value} value={value}>
                      {filter.nameOf(value)}
                    </option>
                  ))}
                </select>
              </label>
            );
          })}
        </div>
      )}
      <ul ref={list}>
        {shown.map(({ sheet, name }) => (
          <li key={sheet.id}>
            <a href={editLink(sheet)} aria-current={sheet.id === chosen ? "true" : undefined}>
              <bdi>{name}</bdi>
              <Marks marks={marksOf(workspace, sheet)} />
              {name !== sheet.id && <code>{sheet.id}</code>}
            </a>
          </li>
        ))}
      </ul>
      <small role="status">{t("studio.list.shown", { shown: shown.length, all: all.length })}</small>
      {adding && <NewDialog {...props} onClose={() => setAdding(false)} />}
    </section>
  );
}
