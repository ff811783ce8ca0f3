import { Castle, Eclipse, Flame, Lock, Moon, MountainSnow, RefreshCw, Shield, Skull, Sun, type IconNode } from "lucide";
import type { JSX } from "preact";
import { MODES, REGION_STATES, TIMES_OF_DAY, type Context } from "../../data/context.ts";
import type { Content } from "../../data/kinds.ts";
import type { ResolverAxis } from "../../data/schemas/variant.ts";
import { inLanguage, t } from "../i18n.ts";
import { Toggle } from "../widgets/fields.tsx";
import { Icon } from "../widgets/icon.tsx";
import { iconOfSymbol } from "./symbols.ts";

type Face = Context["time_of_day" | "region_state" | "mode"];

const FACES: Readonly<Record<Face, IconNode>> = {
  day: Sun,
  night: Moon,
  eclipse: Eclipse,
  intact: Castle,
  besieged: Flame,
  ruined: MountainSnow,
  normal: Shield,
  cursed: Skull,
};

function next<T>(values: readonly T[], value: T): T {
  return values[(values.indexOf(value) + 1) % values.length] ?? value;
}

interface RuneProps {
  readonly label: string;
  readonly face: string;
  readonly icon: IconNode;
  readonly colour?: string | undefined;
  readonly text: string;
  readonly sealed: boolean;
  readonly onTurn: () => void;
}

function Rune({ label, face, icon, colour, text, sealed, onTurn }: RuneProps): JSX.Element {
  return (
    <button type="button" class="rune" data-face={face} style={{ "--tint": colour }} disabled={sealed} onClick={onTurn}>
      <small>{label}</small>
      <span class="stone" key={face}>
        <Icon shape={icon} />
      </span>
      <span class="value">
        {text}
        <Icon shape={sealed ? Lock : RefreshCw} />
      </span>
    </button>
  );
}

interface RunesProps {
  readonly content: Content;
  readonly context: Context;
  readonly sealed: boolean;
  /** The world has set the other runes. */
  readonly modeOnly?: boolean;
  readonly onTurn: (context: Context) => void;
}

/** The rune of an input that a designer has declared. An entry that was sealed before it existed shows its default. */
function AxisRune({
  axis,
  content,
  context,
  sealed,
  onTurn,
}: RunesProps & { readonly axis: ResolverAxis }): JSX.Element | null {
  const { id, name, values } = axis;
  const named = (wanted: unknown): ResolverAxis["values"][number] | undefined =>
    values.find((each) => each.id === wanted);
  const value = named(context[id]) ?? named(axis.default) ?? values[0];
  if (!value) return null;
  return (
    <Rune
      label={inLanguage(name)}
      face={`${id} ${value.id}`}
      icon={iconOfSymbol(content, value.symbol)}
      colour={value.colour}
      text={inLanguage(value.name)}
      sealed={sealed}
      onTurn={() => onTurn({ ...context, [id]: next(values, value).id })}
    />
  );
}

export function Runes({ content, context, sealed, modeOnly = false, onTurn }: RunesProps): JSX.Element {
  const { time_of_day, region_state, mode } = context;
  const axes = modeOnly ? [] : content.resolver.axes;
  const turn = (change: Readonly<Record<string, string | boolean>>): void => onTurn({ ...context, ...change });
  return (
    <div class="runes" data-axes={axes.length}>
      <Rune
        label={t("gate.time_of_day.label")}
        face={time_of_day}
        icon={FACES[time_of_day]}
        text={t(`gate.time_of_day.${time_of_day}`)}
        sealed={sealed || modeOnly}
        onTurn={() => turn({ time_of_day: next(TIMES_OF_DAY, time_of_day) })}
      />
      <Rune
        label={t("gate.region_state.label")}
        face={region_state}
        icon={FACES[region_state]}
        text={t(`gate.region_state.${region_state}`)}
        sealed={sealed || modeOnly}
        onTurn={() => turn({ region_state: next(REGION_STATES, region_state) })}
      />
      <Rune
        label={t("gate.mode.label")}
        face={mode}
        icon={FACES[mode]}
        text={t(`gate.mode.${mode}`)}
        sealed={sealed}
        onTurn={() => turn({ mode: next(MODES, mode) })}
      />
      {axes.map((axis) => (
        <AxisRune key={axis.id} axis={axis} content={content} context={context} sealed={sealed} onTurn={onTurn} />
      ))}
      {(!modeOnly || context.liberated) && (
        <Toggle
          label={t("gate.liberated")}
          on={context.liberated}
          disabled={sealed || modeOnly}
          onChange={(liberated) => turn({ liberated })}
        />
      )}
    </div>
  );
}
