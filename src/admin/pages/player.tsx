import { Gift, MapPin, Unplug } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { adventureContent as shipped } from "virtual:adventure";
import { attributesOf } from "../../combat/hero.ts";
import type { AdventureContent } from "../../data/kinds.ts";
import { find } from "../../data/lookup.ts";
import { CURRENCIES } from "../../data/schemas/goods.ts";
import { ATTRIBUTES } from "../../data/schemas/hero.ts";
import { SLOTS } from "../../data/schemas/item.ts";
import { bagSlots, usedSlots } from "../../progress/hero/bag.ts";
import { adventurerCard } from "../../progress/hero/card.ts";
import { regionIdOf, type Hero, type Stack } from "../../progress/hero/hero.ts";
import { expToNext } from "../../progress/hero/levels.ts";
import { vipRankOf } from "../../progress/hero/vip.ts";
import { getPlayer, type PlayerRow } from "../../net/api/admin-people.ts";
import { linkTo } from "../../studio/shell/route.ts";
import { FIGURE_NAMES, HERO_FIGURES } from "../../ui/adventure/panels/items/figures.tsx";
import { Amount } from "../../ui/adventure/panels/items/goods.tsx";
import { ItemIcon } from "../../ui/adventure/panels/items/item-icon.tsx";
import { formatFigure } from "../../ui/adventure/panels/words.ts";
import { inLanguage, nameIn, t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Icon } from "../../ui/widgets/icon.tsx";
import { Answered, useAnswer } from "../parts/answer.tsx";
import { ActionDialog, Select } from "../parts/form.tsx";
import { AdminCard, Facts, Head } from "../parts/page.tsx";
import { NameLink, OnlineBadge } from "../parts/people.tsx";
import { command, isAdmin } from "../realm.ts";

function Orders({ player: { id, name, online } }: { readonly player: PlayerRow }): JSX.Element {
  const [order, setOrder] = useState<"teleport" | "kick" | null>(null);
  const [region, setRegion] = useState(shipped.adventure.start.region);
  const regions = Object.values(shipped.regions).map((one) => [one.id, inLanguage(one.name)] as const);
  return (
    <div class="cluster">
      {online && (
        <>
          <Button icon={MapPin} onPress={() => setOrder("teleport")}>
            {t("admin.teleport.verb")}
          </Button>
          <Button icon={Unplug} onPress={() => setOrder("kick")}>
            {t("admin.kick.verb")}
          </Button>
        </>
      )}
      {isAdmin() && (
        <a class="button" href={linkTo(["gifts"], { hero: id })}>
          <Icon shape={Gift} />
          {t("admin.gifts.send")}
        </a>
      )}
      {order && (
        <ActionDialog
          title={t(`admin.${order}.title`, { name })}
          verb={t(`admin.${order}.verb`)}
          action={() => command(order === "kick" ? `/kick #${id}` : `/teleport #${id} ${region}`)}
          onClose={() => setOrder(null)}
        >
          {order === "kick" ? (
            <p class="muted">{t("admin.kick.about")}</p>
          ) : (
            <Select label={t("admin.region")} options={regions} value={region} onChange={setRegion} />
          )}
        </ActionDialog>
      )}
    </div>
  );
}

interface SheetProps {
  readonly content: AdventureContent;
  readonly hero: Hero;
}

function Stacks({ content, stacks }: { content: AdventureContent; stacks: readonly Stack[] }): JSX.Element {
  if (stacks.length === 0) return <p class="empty">{t("admin.players.nothing")}</p>;
  return (
    <ul class="stacks">
      {stacks.map(({ item, plus, count }, index) => (
        <li key={index}>
          <ItemIcon item={find(content.items, item)} />
          <span>
            {nameIn(content.items, item)} {plus > 0 && <bdi dir="ltr">+{plus}</bdi>}
          </span>
          {count > 1 && <bdi dir="ltr">×{formatFigure(count)}</bdi>}
        </li>
      ))}
    </ul>
  );
}

function Sheet({ content, hero }: SheetProps): JSX.Element {
  const card = adventurerCard(content, hero);
  const attributes = attributesOf(content.hero, hero);
  return (
    <AdminCard title={t("admin.players.sheet")}>
      <Facts
        facts={[
          ...ATTRIBUTES.map((name) => [t(`panels.attributes.${name}`), attributes[name]] as const),
          ...FIGURE_NAMES.map(
            (name) => [t(`panels.figures.${name}`), HERO_FIGURES[name].format(HERO_FIGURES[name].of(card))] as const,
          ),
        ]}
      />
    </AdminCard>
  );
}

function Belongings({ content, hero }: SheetProps): JSX.Element {
  const worn = SLOTS.flatMap((slot) => hero.worn[slot] ?? []).map((piece) => ({ ...piece, count: 1 }));
  return (
    <>
      <AdminCard title={t("admin.players.purse")}>
        <Facts facts={CURRENCIES.map((of) => [t(`panels.goods.${of}`), <Amount of={of} amount={hero.purse[of]} />])} />
      </AdminCard>
      <AdminCard title={t("admin.players.worn")}>
        <Stacks content={content} stacks={worn} />
      </AdminCard>
      <AdminCard title={t("admin.players.bag", { used: usedSlots(content, hero), slots: bagSlots(content, hero) })}>
        <Stacks content={content} stacks={hero.bag} />
      </AdminCard>
      {hero.waiting.length > 0 && (
        <AdminCard title={t("admin.players.waiting")}>
          <Stacks content={content} stacks={hero.waiting} />
        </AdminCard>
      )}
    </>
  );
}

export function PlayerPage({ id }: { readonly id: string }): JSX.Element {
  return (
    <Answered asked={useAnswer(getPlayer, { heroId: id })}>
      {({ hero, unclaimedMail, editedItems, ...player }) => {
        const content = { ...shipped, items: { ...shipped.items, ...editedItems } };
        const toNext = expToNext(content, hero.level);
        const exp = toNext === null ? "—" : `${formatFigure(hero.exp)} / ${formatFigure(toNext)}`;
        return (
          <>
            <Head title={player.name} about={<OnlineBadge online={player.online} />}>
              <Orders player={player} />
            </Head>
            <div class="halves">
              <div class="stack">
                <AdminCard title={t("admin.hero")}>
                  <Facts
                    facts={[
                      [t("admin.account"), <NameLink page="accounts" id={player.accountId} name={player.account} />],
                      [t("admin.players.level"), hero.level],
                      [t("panels.goods.exp"), <bdi dir="ltr">{exp}</bdi>],
                      [t("admin.region"), nameIn(content.regions, regionIdOf(content, hero))],
                      [t("admin.players.guild"), <bdi>{player.guild ?? "—"}</bdi>],
                      [t("admin.players.vipRank"), vipRankOf(content, hero)],
                      [t("admin.vipPoints"), formatFigure(hero.vipPoints)],
                      [t("admin.players.quests"), Object.keys(hero.done).length],
                      [t("admin.players.mail"), unclaimedMail],
                    ]}
                  />
                </AdminCard>
                <Sheet content={content} hero={hero} />
              </div>
              <div class="stack">
                <Belongings content={content} hero={hero} />
              </div>
            </div>
          </>
        );
      }}
    </Answered>
  );
}
