import type { AdventureContent } from "../../data/kinds.ts";
import { find } from "../../data/lookup.ts";
import { compareText } from "../../data/read/problem.ts";
import { RARITIES, SLOTS, type Item } from "../../data/schemas/item.ts";
import type { Hero, Piece, Stack } from "./hero.ts";
import type { HeroTransaction, CommandVerdict } from "./turn.ts";

export function isSame(a: Piece | undefined, b: Piece): boolean {
  return a?.item === b.item && a.plus === b.plus;
}

function countIn(stacks: readonly Stack[], itemId: string): number {
  return stacks.reduce((sum, { item, count }) => (item === itemId ? sum + count : sum), 0);
}

/** With those that wait for room. A full bag stops the hero from buying, but not from using what he has. */
export function heldOf(hero: Hero, itemId: string): number {
  return countIn(hero.bag, itemId) + countIn(hero.waiting, itemId);
}

/** All that he has and does not wear. */
export function heldStacks({ bag, waiting }: Hero): Stack[] {
  return [...bag, ...waiting];
}

export function bagSlots({ adventure: { bag } }: AdventureContent, hero: Hero): number {
  return bag.slots + bag.step * hero.bagSteps;
}

/** An item that the content no longer has is kept, and takes no room. */
export function usedSlots(content: AdventureContent, hero: Hero): number {
  return hero.bag.filter(({ item }) => find(content.items, item)).length;
}

function fits(content: AdventureContent, hero: Hero, piece: Piece): boolean {
  return (
    hero.bag.some((stack) => isSame(stack, piece)) ||
    !find(content.items, piece.item) ||
    usedSlots(content, hero) < bagSlots(content, hero)
  );
}

function pile(stacks: Stack[], { item, plus, count }: Stack): void {
  const stack = stacks.find((held) => isSame(held, { item, plus }));
  if (stack) stack.count += count;
  else stacks.push({ item, plus, count });
}

function draw(stacks: Stack[], stack: Stack, count: number): void {
  stack.count -= count;
  if (stack.count === 0) stacks.splice(stacks.indexOf(stack), 1);
}

/** For what the player asks for, which a full bag refuses. */
export function put({ content, hero }: HeroTransaction, stack: Stack): CommandVerdict {
  if (!fits(content, hero, stack)) return { reason: "bag_full", slots: bagSlots(content, hero) };
  const emptySlot = hero.belt.indexOf(null);
  const isNew = countIn(hero.bag, stack.item) === 0 && !hero.belt.includes(stack.item);
  if (isNew && emptySlot >= 0 && find(content.items, stack.item)?.use) hero.belt[emptySlot] = stack.item;
  pile(hero.bag, stack);
  return undefined;
}

/** For what he is given, which waits if the bag is full. */
export function stow(turn: HeroTransaction, stack: Stack): void {
  if (!put(turn, stack)) return;
  pile(turn.hero.waiting, stack);
  turn.news.push({ type: "overflowed", item: stack.item, count: stack.count });
}

/** From the bag, or else from what waits. */
export function take({ hero }: HeroTransaction, wanted: Stack): CommandVerdict {
  const stacks = hero.bag.some((held) => isSame(held, wanted)) ? hero.bag : hero.waiting;
  const stack = stacks.find((held) => isSame(held, wanted));
  if (!stack || stack.count < wanted.count) {
    return { reason: "too_few_items", item: wanted.item, need: wanted.count, have: stack?.count ?? 0 };
  }
  draw(stacks, stack, wanted.count);
  return undefined;
}

/** Takes from all that `heldOf` counts, the least upgraded first. */
export function useUp({ hero }: HeroTransaction, item: string, need: number): CommandVerdict {
  const have = heldOf(hero, item);
  if (have < need) return { reason: "too_few_items", item, need, have };
  const piles = [hero.waiting, hero.bag].flatMap((stacks) =>
    stacks.filter((stack) => stack.item === item).map((stack) => ({ stacks, stack })),
  );
  let left = need;
  for (const { stacks, stack } of piles.sort((a, b) => a.stack.plus - b.stack.plus)) {
    const count = Math.min(left, stack.count);
    draw(stacks, stack, count);
    left -= count;
  }
  return undefined;
}

/** Whether something that waits would fit into the bag. */
export function canMoveIn(content: AdventureContent, hero: Hero): boolean {
  return hero.waiting.some((stack) => fits(content, hero, stack));
}

/** Fills the bag's free slots from what waits, the rarest first. */
export function moveIn(turn: HeroTransaction): CommandVerdict {
  const { content, hero, news } = turn;
  const rarityOf = ({ item }: Stack): number => RARITIES.indexOf(find(content.items, item)?.rarity ?? "common");
  const moved = new Set(
    hero.waiting.toSorted((a, b) => rarityOf(b) - rarityOf(a)).filter((stack) => !put(turn, stack)),
  );
  hero.waiting = hero.waiting.filter((stack) => !moved.has(stack));
  for (const stack of moved) news.push({ type: "moved_in", ...stack });
  return undefined;
}

/** Gear by slot, then what can be used, then the rest; in each the best first. */
function sortKey(item: Item | undefined, plus: number): number[] {
  if (!item) return [SLOTS.length + 2, 0, 0, 0];
  const group = item.wear ? SLOTS.indexOf(item.wear.slot) : SLOTS.length + (item.use ? 0 : 1);
  return [group, -item.level, -RARITIES.indexOf(item.rarity), -plus];
}

export function sort({ content, hero }: HeroTransaction): CommandVerdict {
  const keyOf = ({ item, plus }: Stack): number[] => sortKey(find(content.items, item), plus);
  hero.bag.sort((a, b) => {
    const other = keyOf(b);
    const difference = keyOf(a)
      .map((value, index) => value - (other[index] ?? 0))
      .find((value) => value !== 0);
    return difference ?? compareText(a.item, b.item);
  });
  return undefined;
}
