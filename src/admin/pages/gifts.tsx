import { Gift, Trash2, X } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { adventureContent as content } from "virtual:adventure";
import { find } from "../../data/lookup.ts";
import { CURRENCIES, type Goods } from "../../data/schemas/goods.ts";
import { MOST_GIFT_ITEMS, MOST_GIVEN, MOST_OF_AN_ITEM, MOST_RECIPIENTS, sendGift } from "../../net/api/admin-goods.ts";
import { getPlayer, listPlayers, type PlayerRow } from "../../net/api/admin-people.ts";
import { currentRoute } from "../../studio/shell/route.ts";
import { announce } from "../../studio/shell/toast.tsx";
import { GoodsList } from "../../ui/adventure/panels/items/goods.tsx";
import { ItemIcon } from "../../ui/adventure/panels/items/item-icon.tsx";
import { inLanguage, nameIn, t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Choice } from "../../ui/widgets/fields.tsx";
import { Icon } from "../../ui/widgets/icon.tsx";
import { Answered, useAnswer } from "../parts/answer.tsx";
import { ActionDialog, CountEntry, countIn, Select, TextEntry } from "../parts/form.tsx";
import { Search } from "../parts/listing.tsx";
import { AdminCard, Head } from "../parts/page.tsx";
import { askRealm } from "../realm.ts";
import { failureText } from "../texts.ts";

const AMOUNTS = [...CURRENCIES, "exp"] as const;
const SUGGESTED = 8;

/** Amounts as they were typed. */
interface Parcel {
  readonly amounts: Readonly<Partial<Record<(typeof AMOUNTS)[number], string>>>;
  readonly items: readonly { readonly item: string; readonly count: string }[];
  readonly note: string;
}
const EMPTY: Parcel = { amounts: {}, items: [], note: "" };

function goodsOf({ amounts, items }: Parcel): Goods {
  const counts = Object.fromEntries(AMOUNTS.map((of) => [of, countIn(amounts[of] ?? "")])) as Omit<Goods, "items">;
  return { ...counts, items: items.map(({ item, count }) => ({ item, count: countIn(count) })) };
}

interface Control<T> {
  readonly value: T;
  readonly onChange: (value: T) => void;
}

function Recipients({ value: chosen, onChange }: Control<readonly PlayerRow[]>): JSX.Element {
  const [search, setSearch] = useState("");
  const asked = useAnswer(listPlayers, { search });
  const offer = (rows: readonly PlayerRow[]): JSX.Element => {
    const others = rows.filter(({ id }) => !chosen.some((one) => one.id === id)).slice(0, SUGGESTED);
    if (rows.length === 0) return <p class="empty">{t("admin.list.none")}</p>;
    return (
      <div class="cluster">
        {others.map((row) => (
          <Button key={row.id} onPress={() => onChange([...chosen, row])}>
            <bdi>{row.name}</bdi>
            <small>{t("admin.players.atLevel", { level: row.level })}</small>
          </Button>
        ))}
      </div>
    );
  };
  return (
    <>
      <div class="cluster chosen">
        {chosen.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            class="button"
            aria-label={t("admin.remove", { name })}
            onClick={() => onChange(chosen.filter((one) => one.id !== id))}
          >
            <bdi>{name}</bdi>
            <Icon shape={X} />
          </button>
        ))}
      </div>
      <Search label={t("admin.accounts.search")} value={search} onSearch={setSearch} />
      {chosen.length < MOST_RECIPIENTS && <Answered asked={asked}>{({ rows }) => offer(rows)}</Answered>}
    </>
  );
}

function Contents({ value: parcel, onChange }: Control<Parcel>): JSX.Element {
  const { amounts, items } = parcel;
  const setItems = (next: Parcel["items"]): void => onChange({ ...parcel, items: next });
  const others = Object.values(content.items)
    .filter(({ id }) => !items.some(({ item }) => item === id))
    .map(({ id, name }) => [id, inLanguage(name)] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
  return (
    <>
      <div class="entries">
        {AMOUNTS.map((of) => (
          <CountEntry
            key={of}
            label={t(`panels.goods.${of}`)}
            most={MOST_GIVEN}
            value={amounts[of] ?? ""}
            onChange={(typed) => onChange({ ...parcel, amounts: { ...amounts, [of]: typed } })}
          />
        ))}
      </div>
      {items.map(({ item, count }, index) => (
        <div key={item} class="gift-item">
          <ItemIcon item={find(content.items, item)} />
          <CountEntry
            label={nameIn(content.items, item)}
            least={1}
            most={MOST_OF_AN_ITEM}
            value={count}
            onChange={(typed) => setItems(items.with(index, { item, count: typed }))}
          />
          <Button
            kind="quiet"
            icon={Trash2}
            label={t("admin.remove", { name: nameIn(content.items, item) })}
            onPress={() => setItems(items.toSpliced(index, 1))}
          />
        </div>
      ))}
      {items.length < MOST_GIFT_ITEMS && (
        <Select
          key={items.length}
          label={t("admin.gifts.addItem")}
          bare
          options={[["", t("admin.gifts.addItem")], ...others]}
          value=""
          onChange={(item) => setItems([...items, { item, count: "1" }])}
        />
      )}
      <TextEntry label={t("admin.gifts.note")} value={parcel.note} onChange={(note) => onChange({ ...parcel, note })} />
    </>
  );
}

export function GiftsPage(): JSX.Element {
  const [whom, setWhom] = useState<"some" | "all">("some");
  const [chosen, setChosen] = useState<readonly PlayerRow[]>([]);
  const [parcel, setParcel] = useState(EMPTY);
  const [reviewing, setReviewing] = useState(false);
  const heroId = currentRoute().query.get("hero");
  useEffect(() => {
    if (heroId === null) return;
    askRealm(getPlayer, { heroId }).then(
      (player) => setChosen([player]),
      (failure: unknown) => announce(failureText(failure)),
    );
  }, [heroId]);

  const goods = goodsOf(parcel);
  const isEmpty = AMOUNTS.every((of) => goods[of] === 0) && goods.items.length === 0;
  const lack =
    whom === "some" && chosen.length === 0 ? t("admin.gifts.needsHero") : isEmpty && t("admin.refusals.empty_gift");
  const review = (event: Event): void => {
    event.preventDefault();
    setReviewing(true);
  };
  const send = async (): Promise<void> => {
    const to = whom === "all" ? whom : chosen.map((one) => one.id);
    const { heroes } = await askRealm(sendGift, { to, note: parcel.note, goods });
    announce(t("admin.gifts.done", { heroes }));
    setParcel(EMPTY);
  };
  const options = (["some", "all"] as const).map((one) => [one, t(`admin.gifts.${one}`)] as const);
  return (
    <>
      <Head title={t("admin.nav.gifts")} about={t("admin.gifts.about")} />
      <div class="halves">
        <AdminCard title={t("admin.gifts.to")}>
          <Choice label={t("admin.gifts.to")} options={options} value={whom} onChange={setWhom} />
          {whom === "all" ? (
            <p class="note warning">{t("admin.gifts.allAbout")}</p>
          ) : (
            <Recipients value={chosen} onChange={setChosen} />
          )}
        </AdminCard>
        <AdminCard title={t("admin.gifts.what")}>
          <form class="stack" onSubmit={review}>
            <Contents value={parcel} onChange={setParcel} />
            <div class="cluster">
              <button type="submit" class="button primary" disabled={Boolean(lack)}>
                <Icon shape={Gift} />
                {t("admin.gifts.review")}
              </button>
              <small>{lack}</small>
            </div>
          </form>
        </AdminCard>
      </div>
      {reviewing && (
        <ActionDialog
          title={t(whom === "all" ? "admin.gifts.toAll" : "admin.gifts.toSome", { heroes: chosen.length })}
          verb={t("admin.gifts.send")}
          action={send}
          onClose={() => setReviewing(false)}
        >
          <GoodsList content={content} goods={goods} />
          {parcel.note && <blockquote dir="auto">{parcel.note}</blockquote>}
          <p class="muted">{t("admin.gifts.final")}</p>
        </ActionDialog>
      )}
    </>
  );
}
