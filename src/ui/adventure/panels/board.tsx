// The panels of the adventure's menu and shops. Start here, with the list and detail that they are all laid out as.
import { ArrowBigUp, Lock } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import type { Currency } from "../../../data/schemas/goods.ts";
import { applyCommand } from "../../../progress/hero/apply.ts";
import type { PlayerCommand } from "../../../progress/hero/commands.ts";
import { t } from "../../i18n.ts";
import { Icon } from "../../widgets/icon.tsx";
import { Amount } from "./items/goods.tsx";
import type { PanelProps } from "./props.ts";
import { refusalText } from "./refusal-text.ts";

interface BoardProps {
  readonly name: string;
  readonly bar: ComponentChildren;
  readonly children: ComponentChildren;
  readonly detail: ComponentChildren;
  readonly receipt?: ComponentChildren;
}

/** Things to choose from, and beside or below them the chosen one. */
export function Board({ name, bar, children, detail, receipt }: BoardProps): JSX.Element {
  return (
    <div class={`board ${name}`}>
      <div class="board-bar">{bar}</div>
      <div class="board-list">{children}</div>
      {receipt}
      {detail}
    </div>
  );
}

interface DetailProps {
  readonly icon: ComponentChildren;
  readonly title: ComponentChildren;
  readonly line: ComponentChildren;
  readonly rarity?: string | undefined;
  readonly children?: ComponentChildren;
  /** They stay in sight while the rest scrolls. */
  readonly actions?: ComponentChildren;
}

export function Detail({ icon, title, line, rarity, children, actions }: DetailProps): JSX.Element {
  return (
    <div class="detail" data-rarity={rarity}>
      <div class="detail-text" role="group" aria-label={t("panels.details")} tabIndex={0}>
        <div class="detail-head">
          {icon}
          <div>
            <h3>{title}</h3>
            <p>{line}</p>
          </div>
        </div>
        {children}
      </div>
      {actions && <div class="detail-actions">{actions}</div>}
    </div>
  );
}

export function NoDetail({ children }: { children: string }): JSX.Element {
  return <p class="detail empty">{children}</p>;
}

export function Better(): JSX.Element {
  return (
    <span class="better" role="img" aria-label={t("panels.better")}>
      <Icon shape={ArrowBigUp} />
    </span>
  );
}

interface WareProps {
  readonly id: string;
  readonly icon: ComponentChildren;
  readonly name: ComponentChildren;
  readonly chosen: boolean;
  readonly locked?: boolean;
  readonly onChoose: () => void;
  /** Its price or its state. */
  readonly children: ComponentChildren;
}

export function Ware({ id, icon, name, chosen, locked = false, onChoose, children }: WareProps): JSX.Element {
  return (
    <button
      type="button"
      class={`ware${locked ? " locked" : ""}`}
      data-id={id}
      aria-pressed={chosen}
      onClick={onChoose}
    >
      {icon}
      {locked && <Icon shape={Lock} />}
      <span>
        <strong>{name}</strong>
        <span class="ware-line">{children}</span>
      </span>
    </button>
  );
}

interface OrderProps {
  readonly panel: PanelProps;
  readonly command: PlayerCommand;
  readonly kind?: "primary" | "plain";
  readonly price?: readonly [Currency, number];
  readonly onSent?: () => void;
  readonly children: ComponentChildren;
}

/** It tries its command on a copy of the hero, and so says beforehand why it would be refused. It keeps the focus then. */
export function OrderButton({ panel, command, kind = "primary", price, onSent, children }: OrderProps): JSX.Element {
  const { content, hero, now, order } = panel;
  const tried = applyCommand(content, hero, command, now);
  const send = (): void => {
    if (!tried.ok) return;
    order(command);
    onSent?.();
  };
  return (
    <>
      {!tried.ok && <p class="why-not">{refusalText(content, tried.refusal)}</p>}
      <button type="button" class={`button ${kind}`} data-order={command.type} aria-disabled={!tried.ok} onClick={send}>
        {children}
        {price && <Amount of={price[0]} amount={price[1]} />}
      </button>
    </>
  );
}
