import type { JSX } from "preact";
import { readNumeral } from "../../data/typed-text.ts";
import type { Scenario } from "../../sim/scenario.ts";
import { t } from "../../ui/i18n.ts";
import { NumberBox } from "../run/matchup/number-box.tsx";
import type { StudioRoute } from "../shell/route.ts";
import type { Range } from "./answers/survey.ts";
import { chosenDial, dialsOf } from "./dials.ts";
import type { QuestionProps } from "./parts.tsx";

type AxisName = "x" | "y";
const BOUNDS = ["from", "to", "step"] as const;

/** As the address has it, so that a question survives a reload. Bounds that were typed for another number are dropped. */
export function rangeIn({ query }: StudioRoute, scenario: Scenario, axis: AxisName): Range {
  const { path } = chosenDial(scenario, axis, query.get(axis));
  const [from, to, step] = BOUNDS.map((bound) =>
    query.get(axis) === path ? readNumeral(query.get(`${axis}-${bound}`) ?? "") : undefined,
  );
  return { path, from, to, step };
}

interface DialPickerProps extends Pick<QuestionProps, "route" | "scenario"> {
  readonly axis: AxisName;
  readonly label: string;
  readonly stepped?: boolean;
}

/** Which number to turn, and how far. */
export function DialPicker({ route, scenario, axis, label, stepped = false }: DialPickerProps): JSX.Element {
  const range = rangeIn(route, scenario, axis);
  const dials = dialsOf(scenario);
  const set = (next: Range): void =>
    route.setQuery({
      [axis]: next.path,
      ...Object.fromEntries(BOUNDS.map((bound) => [`${axis}-${bound}`, next[bound]?.toString()])),
    });
  return (
    <div class="dial-picker" role="group" aria-label={label}>
      <label class="captioned">
        <span>{label}</span>
        <select value={range.path} onChange={({ currentTarget }) => set({ path: currentTarget.value })}>
          {[...new Set(dials.map(({ owner }) => owner))].map((owner) => (
            <optgroup key={owner} label={owner}>
              {dials
                .filter((dial) => dial.owner === owner)
                .map(({ path, label: name }) => (
                  <option key={path} value={path}>
                    {`${name} · ${owner}`}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      </label>
      {BOUNDS.slice(0, stepped ? 3 : 2).map((bound) => (
        <NumberBox
          key={bound}
          label={t(`lab.range.${bound}`)}
          placeholder={t("lab.range.auto")}
          value={range[bound]}
          onChange={(value) => set({ ...range, [bound]: value })}
          onClear={() => set({ ...range, [bound]: undefined })}
        />
      ))}
    </div>
  );
}
