import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatPercent } from "../format.ts";

interface SliderProps {
  readonly label: string;
  readonly range: { readonly min: number; readonly max: number; readonly step: number };
  /** A share, shown as a percentage. */
  readonly value: number;
  /** Called when the thumb is let go, so that a change of layout cannot pull it from under the finger. */
  readonly onChange: (value: number) => void;
}

export function Slider({ label, range, value, onChange }: SliderProps): JSX.Element {
  const [dragged, setDragged] = useState<number | null>(null);
  const shown = formatPercent(dragged ?? value);
  return (
    <label class="row slider">
      <span>{label}</span>
      <input
        type="range"
        {...range}
        value={dragged ?? value}
        aria-valuetext={shown}
        onInput={(event) => setDragged(event.currentTarget.valueAsNumber)}
        onChange={(event) => {
          onChange(event.currentTarget.valueAsNumber);
          setDragged(null);
        }}
      />
      <bdi aria-hidden="true">{shown}</bdi>
    </label>
  );
}
