import { say } from "../read/messages.ts";
import type { Path } from "../read/problem.ts";
import type { ReportProblem } from "../schemas/fields.ts";
import { CURRENCIES, type Goods } from "../schemas/goods.ts";
import type { Item } from "../schemas/item.ts";
import type { Move } from "../schemas/move.ts";
import type { Draft, DraftRecord } from "./draft.ts";
import { refer, referToFighter } from "./refer.ts";

function checkGoods(draft: Draft, report: ReportProblem, path: Path, { items }: Goods): void {
  items.forEach(({ item }, i) => refer(draft, report, [...path, "items", i, "item"], "items", item));
}

function checkUnique(report: ReportProblem, ids: readonly string[], pathOf: (index: number) => Path): void {
  ids.forEach((id, i) => {
    const first = ids.indexOf(id);
    if (first < i) report(pathOf(i), say("repeated_id", { id, place: pathOf(first).join(".") }));
  });
}

function checkRising(report: ReportProblem, values: readonly number[], pathOf: (index: number) => Path): void {
  values.forEach((value, i) => {
    const previous = values[i - 1];
    if (previous !== undefined && value <= previous) report(pathOf(i), say("must_rise", { previous }));
  });
}

function checkMove(draft: Draft, report: ReportProblem, path: Path, move: Move): void {
  refer(draft, report, [...path, "sound"], "sounds", move.sound);
  refer(draft, report, [...path, "cue"], "effects", move.cue);
  for (const field of ["ability", "summon"] as const) {
    if (move[field] !== undefined) report([...path, field], say("item_move_field", { field }));
  }
}

function checkItem(draft: Draft, { value: { wear, use }, report }: DraftRecord<Item>): void {
  if (use?.move) checkMove(draft, report, ["use", "move"], use.move);
  if (use && use.effects.length > 0 && use.for_s === 0) report(["use", "effects"], say("effects_need_time"));
  if (!wear) return;
  if (use) report(["use"], say("worn_and_used"));
  const material = refer(draft, report, ["wear", "material"], "items", wear.material);
  if (material?.wear) report(["wear", "material"], say("material_is_gear", { id: material.id }));
  const moveset = refer(draft, report, ["wear", "moveset"], "movesets", wear.moveset);
  const isKnown = moveset !== undefined || wear.moveset === undefined;
  if (isKnown && (wear.slot === "weapon") !== (moveset?.weapon !== undefined)) {
    report(["wear", moveset ? "moveset" : "slot"], say("weapon_moveset"));
  }
}

function checkRealm(draft: Draft): void {
  if (!draft.tables.realm) return;
  const { value, report } = draft.tables.realm;
  checkGoods(draft, report, ["raid", "reward"], value.raid.reward);
  for (const [outcome, goods] of Object.entries(value.arena.rewards))
    checkGoods(draft, report, ["arena", "rewards", outcome], goods);
}

function checkRules(draft: Draft): void {
  if (!draft.tables.adventure) return;
  const { value, report } = draft.tables.adventure;
  const { start, levels, skills, vip, gifts } = value;
  const card = referToFighter(draft, report, ["start", "card"], start.card);
  refer(draft, report, ["start", "region"], "regions", start.region);
  checkGoods(draft, report, ["start", "goods"], start.goods);
  const packed = start.goods.items.map(({ item }) => item);
  checkUnique(report, packed, (i) => ["start", "goods", "items", i, "item"]);
  const needs = [
    ["worn", "wear"],
    ["belt", "use"],
  ] as const;
  for (const [list, field] of needs) {
    start[list].forEach((id, i) => {
      const item = refer(draft, report, ["start", list, i], "items", id);
      if (item && !item[field]) report(["start", list, i], say("item_lacks", { id, field }));
    });
  }
  const learned = skills.learned.map(({ skill }) => skill);
  checkUnique(report, learned, (i) => ["skills", "learned", i, "skill"]);
  learned.forEach((id, i) => {
    const isForeign = card && !card.kit?.skills.includes(id);
    if (isForeign) report(["skills", "learned", i, "skill"], say("unknown_skill", { id, card: card.id }));
  });
  const rankLevels = levels.ranks.map(({ level }) => level);
  checkRising(report, rankLevels, (i) => ["levels", "ranks", i, "level"]);
  const vipPoints = vip.ranks.map(({ points }) => points);
  checkRising(report, vipPoints, (i) => ["vip", "ranks", i, "points"]);
  checkGoods(draft, report, ["levels", "gift"], levels.gift);
  vip.ranks.forEach(({ gift }, i) => checkGoods(draft, report, ["vip", "ranks", i, "gift"], gift));
  gifts.forEach((gift, i) => checkGoods(draft, report, ["gifts", i], gift));
}

/** Every place outside the adventure's own table that names an item or a shop. */
function checkMentions(draft: Draft): void {
  const { quests, loot, regions, npcs, bundles, items } = draft.shelves;
  for (const { value, report } of quests.entries.values()) {
    checkGoods(draft, report, ["rewards"], value.rewards);
    value.goals.forEach((goal, i) => {
      if (goal.kind === "collect") refer(draft, report, ["goals", i, "item"], "items", goal.item);
    });
  }
  for (const { value, report } of loot.entries.values()) {
    value.drops.forEach(({ item }, i) => refer(draft, report, ["drops", i, "item"], "items", item));
  }
  for (const { value, report } of regions.entries.values()) {
    value.chests.forEach(({ holds }, i) => checkGoods(draft, report, ["chests", i, "holds"], holds));
    value.finds.forEach(({ item }, i) => refer(draft, report, ["finds", i, "item"], "items", item));
  }
  for (const { value, report } of npcs.entries.values()) refer(draft, report, ["shop"], "shops", value.shop);
  for (const { value, report } of bundles.entries.values()) {
    value.rewards.forEach(({ reward: id }, i) => {
      const isPaid = items.incomplete || items.places.has(id) || CURRENCIES.some((currency) => currency === id);
      const isReward = draft.shelves.rewards.entries.has(id);
      if (isReward && !isPaid) report(["rewards", i, "reward"], say("reward_without_item", { id }), "warning");
    });
  }
}

export function checkItems(draft: Draft): void {
  const { items, movesets, shops, events, cards } = draft.shelves;
  for (const item of items.entries.values()) checkItem(draft, item);
  const skills = cards.entries.get(draft.tables.adventure?.value.start.card ?? "")?.value.kit?.skills ?? [];
  for (const { value, report } of movesets.entries.values()) {
    const chain = (value.chain ?? []).map((move, i): [Path, Move] => [["chain", i], move]);
    const moves: [Path, Move][] = value.dodge ? [...chain, [["dodge"], value.dodge]] : chain;
    const ids = moves.map(([, { id }]) => id);
    checkUnique(report, ids, (i) => [...(moves[i]?.[0] ?? []), "id"]);
    for (const [path, move] of moves) {
      checkMove(draft, report, path, move);
      if (skills.includes(move.id)) report([...path, "id"], say("repeated_id", { id: move.id, place: "kit.skills" }));
    }
  }
  for (const { value, report } of shops.entries.values()) {
    const stocked = value.stock.map(({ item }) => item);
    checkUnique(report, stocked, (i) => ["stock", i, "item"]);
    value.stock.forEach(({ item, after }, i) => {
      refer(draft, report, ["stock", i, "item"], "items", item);
      refer(draft, report, ["stock", i, "after"], "quests", after);
    });
  }
  for (const { value, report } of events.entries.values()) {
    if (value.for_min > value.every_min)
      report(["for_min"], say("out_of_order", { low: "for_min", high: "every_min" }));
    if (!value.boss) continue;
    refer(draft, report, ["boss", "region"], "regions", value.boss.region);
    referToFighter(draft, report, ["boss", "card"], value.boss.card);
    checkGoods(draft, report, ["boss", "rewards"], value.boss.rewards);
  }
  checkRules(draft);
  checkRealm(draft);
  checkMentions(draft);
}
