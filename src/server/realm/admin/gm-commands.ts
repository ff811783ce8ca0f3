import type { AdventureContent } from "../../../data/kinds.ts";
import { DAY_MIN } from "../../../data/schemas/adventure.ts";
import type { Goods } from "../../../data/schemas/goods.ts";
import { FOREVER } from "../../../net/api/accounts.ts";
import type { GmAnswer, GmCommand } from "../../../net/api/admin-gm.ts";
import { MOST_GIVEN, MOST_OF_AN_ITEM } from "../../../net/api/admin-goods.ts";
import { LONGEST_MIN } from "../../../net/api/admin-people.ts";
import { note } from "../../../net/api/admin.ts";
import { Refused, type Details } from "../../../net/api/endpoint.ts";
import { sendMail } from "../heroes/mail.ts";
import { countUpTo, minutesUpTo, nameAnd, type Word } from "./command-line.ts";
import { audit, checkMayActOn, type Duty } from "./duty.ts";
import { endEvent, startEvent } from "./events.ts";
import { accountCalled, heroCalled, recordCalled, type NamedHero, type Target } from "./gm-lookup.ts";
import { ban, mute, unban, unmute } from "./standing.ts";

type Deed = (duty: Duty, content: AdventureContent) => Promise<GmAnswer>;

/** What the words after a command's name ask for. `undefined` if they do not fit it. */
type Command = (words: readonly Word[]) => Deed | undefined;

/** Every command starts with a name. `read` takes the words after it. */
function command<Rest>(
  read: (rest: readonly string[]) => Rest | undefined,
  run: (duty: Duty, name: string, rest: Rest, content: AdventureContent) => Promise<GmAnswer>,
): Command {
  return (words) => {
    const found = nameAnd(words, read);
    return found && ((duty, content) => run(duty, found.name, found.rest, content));
  };
}

function nothing(rest: readonly string[]): null | undefined {
  return rest.length === 0 ? null : undefined;
}

function one<T>(read: (word: string) => T | undefined): (rest: readonly string[]) => T | undefined {
  return ([word, ...more]) => (word === undefined || more.length > 0 ? undefined : read(word));
}

function itemAndCount([item, typed = "1", ...more]: readonly string[]): { item: string; count: number } | undefined {
  const count = countUpTo(MOST_OF_AN_ITEM)(typed);
  return item === undefined || /^[-\p{Nd}]+$/u.test(item) || !count || more.length > 0 ? undefined : { item, count };
}

function timeAndReason([time = "", ...more]: readonly string[]):
  { minutes: number | null; reason: string } | undefined {
  const minutes = minutesUpTo(LONGEST_MIN)(time);
  const reason = note.safeParse(more.join(" ")).data;
  return minutes === undefined || reason === undefined ? undefined : { minutes, reason };
}

function done(what: string, details: Details, thing?: NamedHero): GmAnswer {
  const names = thing && { thingAr: thing.name.ar, thingEn: thing.name.en };
  return { ok: true, key: `gm.done.${what}`, details: { ...details, ...names } };
}

function punished(what: "mute" | "ban", name: string, until: number): GmAnswer {
  return until === FOREVER ? done(`${what}ForGood`, { name }) : done(what, { name, until });
}

function checkOnline({ name, room }: Target): void {
  if (room === null) throw new Refused("not_online", { name });
}

/** It reaches the purse or the bag at once, or at his next entry. */
async function give(duty: Duty, name: string, goods: Partial<Goods>): Promise<Target> {
  const hero = await heroCalled(duty, name);
  checkMayActOn(duty, hero);
  await sendMail(duty.trx, duty.now, { heroIds: [hero.id], kind: "gift", goods, instant: true });
  duty.orders.push({ type: "mail", to: { only: [hero.id] } });
  return hero;
}

function lifting(what: "unmute" | "unban", lift: (duty: Duty, accountId: string) => Promise<void>): Command {
  return command(nothing, async (duty, typed) => {
    const { accountId, name } = await accountCalled(duty, typed);
    await lift(duty, accountId);
    return done(what, { name });
  });
}

export const COMMANDS: Readonly<Record<Exclude<GmCommand, "help">, Command>> = {
  teleport: command(one(String), async (duty, name, typed, { regions }) => {
    const hero = await heroCalled(duty, name);
    const region = recordCalled(regions, "region", typed);
    if (hero.accountId !== duty.actor.id) checkMayActOn(duty, hero);
    checkOnline(hero);
    await audit(duty, "teleport", hero.name, { region: region.id });
    duty.orders.push({ type: "teleport", heroId: hero.id, region: region.id });
    return done("teleport", { name: hero.name }, region);
  }),
  gold: command(one(countUpTo(MOST_GIVEN)), async (duty, typed, gold) => {
    const { name } = await give(duty, typed, { gold });
    await audit(duty, "gold", name, { gold });
    return done("gold", { name, amount: gold });
  }),
  item: command(itemAndCount, async (duty, typed, wanted, { items }) => {
    const item = recordCalled(items, "item", wanted.item);
    const stack = { item: item.id, count: wanted.count };
    const { name } = await give(duty, typed, { items: [stack] });
    await audit(duty, "item", name, stack);
    return done("item", { name, amount: stack.count }, item);
  }),
  mute: command(one(minutesUpTo(LONGEST_MIN)), async (duty, typed, minutes) => {
    const { accountId, name } = await accountCalled(duty, typed);
    return punished("mute", name, await mute(duty, accountId, minutes));
  }),
  unmute: lifting("unmute", unmute),
  kick: command(nothing, async (duty, name) => {
    const hero = await heroCalled(duty, name);
    checkMayActOn(duty, hero);
    checkOnline(hero);
    await audit(duty, "kick", hero.name);
    duty.orders.push({ type: "kick", whose: "account", id: hero.accountId, reason: "kicked" });
    return done("kick", { name: hero.name });
  }),
  ban: command(timeAndReason, async (duty, typed, { minutes, reason }) => {
    const { accountId, name } = await accountCalled(duty, typed);
    return punished("ban", name, await ban(duty, accountId, minutes, reason));
  }),
  unban: lifting("unban", unban),
  event: command(one(countUpTo(DAY_MIN)), async (duty, typed, minutes, { events }) => {
    const event = recordCalled(events, "event", typed);
    return done("event", { until: await startEvent(duty, event.id, minutes) }, event);
  }),
  endevent: command(nothing, async (duty, typed, _, { events }) => {
    const event = recordCalled(events, "event", typed);
    await endEvent(duty, event.id);
    return done("endevent", {}, event);
  }),
};
