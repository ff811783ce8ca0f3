import type { JSX } from "preact";
import { valueAt } from "../../../data/lookup.ts";
import type { Path } from "../../../data/read/problem.ts";
import { matchup, type Tweak } from "./matchup.ts";
import { NumberBox } from "./number-box.tsx";

interface TweakBoxProps extends Pick<Tweak, "card"> {
  /** The card or the config, as it is without tweaks. */
  readonly record: object;
  readonly owner: string;
  readonly caption: string;
  readonly path: Path;
  readonly step: number;
}

/** One number of a card or the config, to be tried out in this match-up. */
export function TweakBox({ card, record, owner, caption, path, step }: TweakBoxProps): JSX.Element {
  const own = valueAt(record, path) as number;
  const isThis = (tweak: Tweak): boolean => tweak.card === card && tweak.path.join() === path.join();
  const tweak = matchup.value.tweaks.find(isThis);
  const set = (value: number): void => {
    const others = matchup.value.tweaks.filter((each) => !isThis(each));
    matchup.value = { ...matchup.value, tweaks: value === own ? others : [...others, { card, path, value }] };
  };
  return (
    <NumberBox
      label={`${owner}: ${caption}`}
      caption={caption}
      value={tweak?.value ?? own}
      step={step}
      changed={tweak !== undefined}
      onChange={set}
    />
  );
}
