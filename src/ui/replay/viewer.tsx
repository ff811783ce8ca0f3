// The list of replays and their viewer. Start here.
import type { ReadonlySignal } from "@preact/signals";
import { Pause, Play, X } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Setup } from "../../world/state.ts";
import { toSeconds } from "../../world/time.ts";
import { formatClock } from "../format.ts";
import { FightGauges, useFightReadout } from "../hud/fight/fight-hud.tsx";
import { CoachLine } from "../hud/parts.tsx";
import type { Readout } from "../hud/readout.ts";
import { t } from "../i18n.ts";
import type { Device } from "../input/controls.ts";
import { Button } from "../widgets/button.tsx";
import { Choice } from "../widgets/fields.tsx";
import { titleOf } from "./title.ts";
import { SPEEDS, type Watching } from "./watching.ts";

const HINTS = [
  { action: "play", keyboard: "Space", gamepad: "A" },
  { action: "seek", keyboard: "← →", gamepad: "LB RB" },
  { action: "speed", keyboard: "↑ ↓", gamepad: "↑ ↓" },
  { action: "camera", keyboard: "C", gamepad: "Y" },
  { action: "move", keyboard: "WASD", gamepad: "L" },
] as const;

interface ViewerProps {
  readonly watching: Watching;
  readonly setup: Setup;
  readonly readout: Readout;
  readonly device: ReadonlySignal<Device>;
}

/** The only part that is drawn again with every tick. */
function Timeline({ watching }: Pick<ViewerProps, "watching">): JSX.Element {
  const { tick, lastTick, turningPoints, seek } = watching;
  const slider = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => slider.current?.focus(), []);
  const marks = useMemo(() => turningPoints.map((at) => `M${at} 0v1`).join(""), [turningPoints]);
  const time = [tick.value, lastTick].map((each) => formatClock(toSeconds(each))).join(" / ");
  return (
    <>
      <div class="timeline">
        <svg viewBox={`0 0 ${lastTick} 1`} preserveAspectRatio="none" aria-hidden="true">
          <path d={marks} vector-effect="non-scaling-stroke" />
        </svg>
        <input
          ref={slider}
          type="range"
          min={0}
          max={lastTick}
          value={tick.value}
          aria-label={t("replay.keys.seek")}
          aria-valuetext={time}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <bdi class="time" dir="ltr">
        {time}
      </bdi>
    </>
  );
}

function Hints({ device }: { device: Device }): JSX.Element {
  if (device === "touch") return <p class="keys">{t("replay.touchHint")}</p>;
  return (
    <ul class="keys">
      {HINTS.map((hint) => (
        <li key={hint.action}>
          <kbd dir="ltr">{hint[device]}</kbd> {t(`replay.keys.${hint.action}`)}
        </li>
      ))}
    </ul>
  );
}

function Deck({ watching, device }: ViewerProps): JSX.Element {
  const { playing, speed, freeCamera } = watching;
  const faster = SPEEDS.find((each) => each > speed.value) ?? SPEEDS[0];
  return (
    <div class="panel deck">
      <div class="about">
        <h2>{titleOf(watching.label)}</h2>
        <Hints device={device.value} />
      </div>
      <Button
        kind="primary"
        icon={playing.value ? Pause : Play}
        label={t(playing.value ? "replay.pause" : "replay.keys.play")}
        onPress={watching.toggle}
      />
      <Timeline watching={watching} />
      <button type="button" class="button speed" title={t("replay.keys.speed")} onClick={() => (speed.value = faster)}>
        <bdi dir="ltr">{speed.value}×</bdi>
      </button>
      <Choice
        label={t("replay.keys.camera")}
        options={[
          ["follow", t("replay.follow")],
          ["free", t("replay.free")],
        ]}
        value={freeCamera.value ? "free" : "follow"}
        onChange={(camera) => (freeCamera.value = camera === "free")}
      />
    </div>
  );
}

/** The fight's own gauges above, and the replay's controls below. */
export function Viewer(props: ViewerProps): JSX.Element {
  const { watching, setup, readout } = props;
  const fight = useFightReadout(setup, readout);
  useLayoutEffect(() => watching.leaps.subscribe(() => (fight.banner.value = null)), [fight]);
  return (
    <section class="viewer" aria-label={t("replays.watch")}>
      <div class="hud fight">
        <div class="top">
          <FightGauges fight={fight} setup={setup} readout={readout} showPressure />
          <CoachLine readout={readout} />
          <span class="pause-place">
            <Button icon={X} label={t("app.close")} onPress={watching.close} />
          </span>
        </div>
      </div>
      <Deck {...props} />
    </section>
  );
}
