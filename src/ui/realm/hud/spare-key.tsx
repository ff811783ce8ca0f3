import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { actionOfKey } from "../../input/bindings.ts";
import type { Controls } from "../../input/controls.ts";

interface SpareKeyProps {
  readonly controls: Controls;
  readonly letter: string;
  readonly onPress: () => void;
}

/** A key for the button that holds this, and its hint. It gives way to any action that the player has put on it. */
export function SpareKey({ controls, letter, onPress }: SpareKeyProps): JSX.Element | null {
  const code = `Key${letter}`;
  const isSpare = actionOfKey(controls.keys.value, code) === undefined;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (!isSpare || event.code !== code || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target instanceof HTMLInputElement) return;
      // Or the letter would be typed into a field that opens.
      event.preventDefault();
      onPress();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [code, isSpare, onPress]);
  return isSpare && controls.device.value === "keyboard" ? <kbd data-key={letter} aria-hidden="true" /> : null;
}
