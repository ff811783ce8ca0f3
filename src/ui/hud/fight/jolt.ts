import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const JOLT_MS = 320;

/** Plays `keyframes` on an element whenever `cause` changes to something truthy. With reduced motion, only their light. */
export function useJolt(
  element: RefObject<HTMLElement | null>,
  cause: number | boolean,
  keyframes: PropertyIndexedKeyframes,
): void {
  const before = useRef(cause);
  useLayoutEffect(() => {
    const still = document.body.classList.contains("still");
    if (cause && cause !== before.current)
      element.current?.animate(still ? { ...keyframes, translate: "none", scale: "none" } : keyframes, JOLT_MS);
    before.current = cause;
  }, [cause]);
}

export const REFUSED: PropertyIndexedKeyframes = {
  translate: ["0", "-5px", "5px", "-3px", "0"],
  boxShadow: ["0 0 0 4px var(--danger)", "0 0 0 4px transparent"],
};

export const READY: PropertyIndexedKeyframes = {
  scale: [1.16, 1],
  boxShadow: ["0 0 18px 8px #fff", "0 0 0 0 transparent"],
};
