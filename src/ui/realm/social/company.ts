// The panels for parties, guilds, chat, mail and the rated arena. Start here, with what they know of the realm.
import { computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import type * as z from "zod/mini";
import type { AdventureContent } from "../../../data/kinds.ts";
import { getArena, type ArenaView } from "../../../net/api/arena.ts";
import { getChat, type Channel, type ChatLine, type ChatView } from "../../../net/api/chat.ts";
import type { Call, Endpoint } from "../../../net/api/endpoint.ts";
import { getGuild, type Guild } from "../../../net/api/guild.ts";
import { getMail, type Letter } from "../../../net/api/mail.ts";
import { getParty, type PartyView } from "../../../net/api/party.ts";
import type { RealmLink } from "../../../net/client/link.ts";
import { currentMinute } from "../../clock.ts";

const RETRY_MS = 5000;

interface Views {
  party: PartyView;
  guild: Guild | null;
  chat: ChatView;
  arena: ArenaView;
  mail: readonly Letter[];
}
export type Part = keyof Views;
const SOURCES = { party: getParty, guild: getGuild, chat: getChat, arena: getArena, mail: getMail };
const PARTS = Object.keys(SOURCES) as Part[];

/** Each is undefined until the realm has first answered. */
type Signals = { readonly [K in Part]: Signal<Views[K] | undefined> };

/** What one hero knows of the others, kept fresh. */
export interface Company extends Signals {
  readonly link: RealmLink;
  readonly content: AdventureContent;
  readonly heroId: string;
  /** The chat's own state, which outlasts its panel. */
  readonly channel: Signal<Channel>;
  readonly draft: Signal<string>;
  readonly unread: Signal<readonly Channel[]>;
  /** The parts in which something waits for the player. */
  readonly waiting: ReadonlySignal<readonly Part[]>;
  /** Calls in this hero's name. */
  ask<Input extends z.ZodMiniType, Answer>(
    endpoint: Endpoint<Input, Answer>,
    input: Omit<z.input<Input>, "heroId">,
  ): Promise<Answer>;
  refresh(part: Part): Promise<void>;
  hear(line: ChatLine): void;
  end(): void;
}

function withLine(view: ChatView, line: ChatLine, most: number): ChatView {
  if (view.lines.some(({ id }) => id === line.id)) return view;
  const oldest = view.lines.filter(({ channel }) => channel === line.channel).at(-most);
  return { ...view, lines: [...view.lines.filter((each) => each !== oldest), line] };
}

export function createCompany({ call, link }: { call: Call; link: RealmLink }): Company {
  const heroId = link.adventure.hero.id;
  const views: Signals = { party: signal(), guild: signal(), chat: signal(), arena: signal(), mail: signal() };
  const unread = signal<readonly Channel[]>([]);
  const latest: Partial<Record<Part, Promise<void>>> = {};
  const retries: Partial<Record<Part, ReturnType<typeof setTimeout>>> = {};
  /** Lines pushed since the history was asked for, which it may lack. */
  let overtaking: ChatLine[] | null = null;
  let ended = false;

  function hear(line: ChatLine): void {
    overtaking?.push(line);
    const view = views.chat.value;
    if (view) views.chat.value = withLine(view, line, link.adventure.content.realm.chat.history_lines);
  }

  /** They decide which channels he has. */
  const circles = (): string => [views.party.value?.party?.id, views.guild.value?.id].join();

  function take(part: Part, view: Views[Part]): void {
    const before = circles();
    (views[part] as Signal<Views[Part]>).value = view;
    if (part === "chat") {
      const lines = overtaking ?? [];
      overtaking = null;
      lines.forEach(hear);
    }
    if (circles() === before) return;
    unread.value = unread.value.filter((channel) => channel !== part);
    void refresh("chat");
  }

  /** An answer that a later request has overtaken is dropped. */
  function refresh(part: Part): Promise<void> {
    clearTimeout(retries[part]);
    if (part === "chat") overtaking = [];
    const isStale = (): boolean => ended || latest[part] !== asked;
    const asked: Promise<void> = call<z.ZodMiniType, Views[Part]>(SOURCES[part], { heroId }).then(
      (view) => (isStale() ? (ended ? undefined : latest[part]) : take(part, view)),
      () => {
        if (!isStale() && link.state.name === "live") retries[part] = setTimeout(() => void refresh(part), RETRY_MS);
      },
    );
    return (latest[part] = asked);
  }

  const refreshAll = (): void => PARTS.forEach((part) => void refresh(part));
  const stops = [
    link.onState(({ name }) => name === "live" && refreshAll()),
    // Nobody is told when an invitation runs out, and its mark would stay on the HUD.
    currentMinute.subscribe(() => views.party.peek()?.invitations.length && void refresh("party")),
    link.onPush((push) => {
      if (push.type === "changed") void refresh(push.what);
      if (push.type !== "chat") return;
      hear(push.line);
      if (push.line.heroId !== heroId) unread.value = [...new Set([...unread.value, push.line.channel])];
    }),
  ];
  refreshAll();

  return {
    ...views,
    link,
    get content() {
      return link.adventure.content;
    },
    heroId,
    channel: signal("world"),
    draft: signal(""),
    unread,
    waiting: computed(() => {
      const waits: Record<Part, unknown> = {
        party: views.party.value?.invitations.length,
        guild: views.guild.value?.applicants.length,
        chat: unread.value.some((channel) => channel !== "world"),
        arena: views.arena.value?.entry,
        mail: views.mail.value?.some(({ claimed }) => !claimed),
      };
      return PARTS.filter((part) => waits[part]);
    }),
    ask: (endpoint, input) => call(endpoint, { ...input, heroId } as never),
    refresh,
    hear,
    end() {
      ended = true;
      for (const stop of stops) stop();
      Object.values(retries).forEach(clearTimeout);
    },
  };
}
