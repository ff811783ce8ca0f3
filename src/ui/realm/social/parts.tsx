import type { IconNode } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { find } from "../../../data/lookup.ts";
import { stageOf } from "../../../progress/hero/quests.ts";
import type { GroupMember } from "../../../net/api/company.ts";
import { formatMoment } from "../../adventure/panels/words.ts";
import { Portrait } from "../../adventure/heroes/portrait.tsx";
import { nameIn, t } from "../../i18n.ts";
import { Icon } from "../../widgets/icon.tsx";
import { TextField } from "../../widgets/text-field.tsx";
import type { Company } from "./company.ts";
import { RequestStatus, type CompanyProps, type RequesterProps } from "./requester.tsx";

export function formatDayAndTime(ms: number): string {
  return formatMoment(ms, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
}

/** A colour of its own for each id, the same on every device. */
export function tintOf(id: string): string {
  let hue = 0;
  for (const letter of id) hue = (hue * 31 + letter.charCodeAt(0)) % 360;
  return `hsl(${hue} 75% 76%)`;
}

interface PageProps extends RequesterProps {
  readonly name: string;
  readonly bar: ComponentChildren;
  readonly detail: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The adventure's board, with a line for the realm's answers. Its list may hold nothing to focus, so it takes the keys. */
export function SocialPage({ requester, name, bar, detail, children }: PageProps): JSX.Element {
  return (
    <div class={`board social social-${name}`}>
      <div class="board-bar">{bar}</div>
      <div class="board-list" role="group" aria-label={t("social.list")} tabIndex={0}>
        {children}
      </div>
      <RequestStatus requester={requester} />
      {detail}
    </div>
  );
}

export function Emblem({ shape, tint }: { shape: IconNode; tint?: string }): JSX.Element {
  return (
    <span class="item-icon social-seal" style={tint ? { "--rarity": tint } : {}} aria-hidden="true">
      <Icon shape={shape} />
    </span>
  );
}

export function Blank({ shape, children }: { shape: IconNode; children: string }): JSX.Element {
  return (
    <p class="blank">
      <Icon shape={shape} />
      {children}
    </p>
  );
}

interface SlipProps {
  readonly icon: ComponentChildren;
  readonly name: ComponentChildren;
  readonly line?: ComponentChildren;
  readonly marked?: boolean;
  /** At its end. */
  readonly children?: ComponentChildren;
}

/** One row of a list. */
export function ListRow({ icon, name, line, marked = false, children }: SlipProps): JSX.Element {
  return (
    <div class="ware slip" data-marked={marked}>
      {icon}
      <div class="slip-text">
        <strong>{name}</strong>
        {line && <span class="ware-line">{line}</span>}
      </div>
      {children}
    </div>
  );
}

export function PlayerPortrait({ company, member }: CompanyProps & { member: GroupMember }): JSX.Element {
  return (
    <span class="face" data-online={member.online}>
      <Portrait helm colour={find(company.content.teams, member.team)?.colour ?? tintOf(member.heroId)} />
    </span>
  );
}

/** He is in a region that the hero's own story has at another stage, so the two would not meet there. */
export function isApart({ content, link, heroId }: Company, member: GroupMember): boolean {
  const { online, region, stage } = member;
  return online && member.heroId !== heroId && stage !== stageOf(content, link.adventure.hero, region);
}

export function whereabouts(company: Company, member: GroupMember): string {
  const { level, online, region, stage } = member;
  const place = online ? nameIn(company.content.regions, region) : t("social.offline");
  const parts = [t("social.level", { level }), place];
  return (isApart(company, member) ? [...parts, t(`adventure.stages.${stage}`)] : parts).join(" · ");
}

/** For what cannot be undone: the first press asks, and the second does it. */
export function SureButton(props: { icon: IconNode; onPress: () => void; children: string }): JSX.Element {
  const [asked, setAsked] = useState(false);
  const press = (): void => {
    setAsked(!asked);
    if (asked) props.onPress();
  };
  return (
    <button type="button" class="button plain sure" data-asked={asked} onClick={press} onBlur={() => setAsked(false)}>
      <Icon shape={props.icon} />
      <span aria-live="polite">{asked ? t("social.sure") : props.children}</span>
    </button>
  );
}

interface TextFormProps {
  readonly label: string;
  readonly value: string;
  readonly onInput: (value: string) => void;
  readonly onSubmit: () => void;
  readonly most: number;
  /** Codes and links run from the left in both languages. */
  readonly code?: boolean;
  /** Its button. */
  readonly send?: { readonly icon: IconNode; readonly label: string };
}

export function TextForm({ label, value, onInput, onSubmit, most, code = false, send }: TextFormProps): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  // A letter that is typed is not one of the game's keys.
  const keep = (event: KeyboardEvent): void => {
    if (event.code !== "Escape") event.stopPropagation();
  };
  return (
    <form class="text-form" onSubmit={submit}>
      <TextField
        dir={value === "" ? undefined : code ? "ltr" : "auto"}
        aria-label={label}
        placeholder={label}
        value={value}
        limit={most}
        autoComplete="off"
        spellcheck={false}
        enterKeyHint="send"
        onInput={onInput}
        onKeyDown={keep}
      />
      {send && (
        <button type="submit" class="button send round" aria-label={send.label} title={send.label}>
          <Icon shape={send.icon} />
        </button>
      )}
    </form>
  );
}
