import { FunnelX } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../../ui/i18n.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import type { TimeRange } from "./filters.ts";
import { NumberBox } from "../matchup/number-box.tsx";

interface PickProps<T> {
  readonly label: string;
  readonly options: readonly (readonly [T, string])[];
  readonly value: T | undefined;
  readonly onChange: (value: T | undefined) => void;
}

/** One of the options, or any. */
export function PickFilter<T extends string | number>({ label, options, value, onChange }: PickProps<T>): JSX.Element {
  return (
    <label class="captioned">
      <span>{label}</span>
      <select
        value={value ?? ""}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex - 1]?.[0])}
      >
        <option value="">{t("run.filter.any")}</option>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function NumberFilter({ label, value, onChange }: Omit<PickProps<number>, "options">): JSX.Element {
  return <NumberBox label={label} value={value} onChange={onChange} onClear={() => onChange(undefined)} />;
}

interface FiltersProps {
  readonly filter: TimeRange;
  readonly onChange: (range: TimeRange) => void;
  readonly onClear: () => void;
  readonly children: ComponentChildren;
}

/** A table's own filters, then the time range that every table has. */
export function Filters({ filter, onChange, onClear, children }: FiltersProps): JSX.Element {
  return (
    <div class="row-filters" role="group" aria-label={t("run.filter.title")}>
      {children}
      <div class="time-range">
        <NumberFilter label={t("run.filter.from")} value={filter.from} onChange={(from) => onChange({ from })} />
        <NumberFilter label={t("run.filter.to")} value={filter.to} onChange={(to) => onChange({ to })} />
        <Button kind="quiet" icon={FunnelX} label={t("run.filter.clear")} onPress={onClear} />
      </div>
    </div>
  );
}
