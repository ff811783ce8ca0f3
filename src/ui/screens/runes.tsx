import { Castle, Eclipse, Flame, Lock, Moon, MountainSnow, RefreshCw, Shield, Skull, Sun, type IconNode } from "lucide";
import type { JSX } from "preact";
import { MODES, REGION_STATES, TIMES_OF_DAY, type Context } from "../../data/context.ts";
import { t } from "../i18n.ts";
import { Toggle } from "../widgets/fields.tsx";
import { Icon } from "../widgets/icon.tsx";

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
  readonly face: Face;
  readonly text: string;
  readonly sealed: boolean;
  readonly onTurn: () => void;
}

function Rune({ label, face, text, sealed, onTurn }: RuneProps): JSX.Element {
  return (
    <button type="button" class="rune" data-face={face} disabled={sealed} onClick={onTurn}>
      <small>{label}</small>
      <span class="stone" key={face}>
        <Icon shape={FACES[face]} />
      </span>
      <span class="value">
        {text}
        <Icon shape={sealed ? Lock : RefreshCw} />
      </span>
    </button>
  );
}

interface RunesProps {
  readonly context: Context;
  readonly sealed: boolean;
  /** The world has set the other runes. */
  readonly modeOnly?: boolean;
  readonly onTurn: (context: Context) => void;
}

export function Runes({ context, sealed, modeOnly = false, onTurn }: RunesProps): JSX.Element {
  const { time_of_day, region_state, mode } = context;
  const turn = (change: Partial<Context>): void => onTurn({ ...context, ...change });
  return (
    <div class="runes">
      <Rune
        label={t("gate.time_of_day.label")}
        face={time_of_day}
        text={t(`gate.time_of_day.${time_of_day}`)}
        sealed={sealed || modeOnly}
        onTurn={() => turn({ time_of_day: next(TIMES_OF_DAY, time_of_day) })}
      />
      <Rune
        label={t("gate.region_state.label")}
        face={region_state}
        text={t(`gate.region_state.${region_state}`)}
        sealed={sealed || modeOnly}
        onTurn={() => turn({ region_state: next(REGION_STATES, region_state) })}
      />
      <Rune
        label={t("gate.mode.label")}
        face={mode}
        text={t(`gate.mode.${mode}`)}
        sealed={sealed}
        onTurn={() => turn({ mode: next(MODES, mode) })}
      />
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
