import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** A component whose code is fetched when it is first shown, and so stays out of the first download. */
export function later<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  onFailure: (props: Props) => void,
  /** Gives it at once when its code has come with another's. */
  atHand?: () => ComponentType<Props> | undefined,
): (props: Props) => JSX.Element | null {
  const loaded = signal<ComponentType<Props> | null>(null);
  return function Later(props) {
    useLayoutEffect(() => {
      load().then(
        (component) => (loaded.value = component),
        () => onFailure(props),
      );
    }, []);
    const Component = loaded.value ?? atHand?.();
    return Component ? <Component {...props} /> : null;
  };
}
