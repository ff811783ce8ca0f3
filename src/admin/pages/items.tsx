import type { JSX } from "preact";
import { adventureContent as content } from "virtual:adventure";
import { find } from "../../data/lookup.ts";
import type { Item } from "../../data/schemas/item.ts";
import { matchesSearch } from "../../data/typed-text.ts";
import { listItemEdits, type ItemEdit } from "../../net/api/admin-goods.ts";
import { linkTo } from "../../studio/shell/route.ts";
import { ItemIcon } from "../../ui/adventure/panels/items/item-icon.tsx";
import { inLanguage, t } from "../../ui/i18n.ts";
import { Answered, useAnswer } from "../parts/answer.tsx";
import { chosenOf, Filter, listQuery, ListSearch } from "../parts/listing.tsx";
import { Head } from "../parts/page.tsx";

export function EditBadge({ edit }: { readonly edit: ItemEdit | undefined }): JSX.Element | null {
  if (!edit) return null;
  return (
    <span class={edit.applied ? "badge warning" : "badge error"}>
      {t(edit.applied ? "admin.items.edited" : "admin.items.setAside")}
    </span>
  );
}

function kindOf({ wear, use }: Item): string {
  return wear ? t(`panels.slots.${wear.slot}`) : t(use ? "panels.kinds.usable" : "panels.kinds.material");
}

function Tiles({ edits }: { readonly edits: readonly ItemEdit[] }): JSX.Element {
  const { search } = listQuery();
  // An edit may be of an item that this release no longer has.
  const ids = new Set([
    ...edits.map(({ id }) => id),
    ...(chosenOf("only", ["edited"]) ? [] : Object.keys(content.items)),
  ]);
  const tiles = [...ids]
    .map((id) => {
      const edit = edits.find((one) => one.id === id);
      return { id, edit, item: edit?.applied ? (JSON.parse(edit.text) as Item) : find(content.items, id) };
    })
    .filter(({ id, item }) => matchesSearch([id, item?.name.ar, item?.name.en].join(" "), search));
  if (tiles.length === 0) return <p class="empty">{t("admin.list.none")}</p>;
  return (
    <ul class="item-tiles">
      {tiles.map(({ id, edit, item }) => (
        <li key={id}>
          <a class="card" href={linkTo(["items", id])}>
            <ItemIcon item={item} />
            <span>
              <strong>{item ? inLanguage(item.name) : id}</strong>
              {item && <small>{`${kindOf(item)} · ${t("admin.players.atLevel", { level: item.level })}`}</small>}
            </span>
            <EditBadge edit={edit} />
          </a>
        </li>
      ))}
    </ul>
  );
}

export function ItemsPage(): JSX.Element {
  const options = [["edited", t("admin.items.onlyEdited")]] as const;
  return (
    <>
      <Head title={t("admin.nav.items")} about={t("admin.items.about")} />
      <div class="filters">
        <ListSearch label={t("admin.items.search")} />
        <Filter name="only" label={t("admin.list.show")} any={t("admin.items.all")} options={options} />
      </div>
      <Answered asked={useAnswer(listItemEdits, {})}>{(edits) => <Tiles edits={edits} />}</Answered>
    </>
  );
}
