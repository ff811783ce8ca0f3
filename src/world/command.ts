import type { Command } from "./state.ts";

/** Hands off the controls. */
export const IDLE: Command = {
  moveX: 0,
  moveZ: 0,
  jump: false,
  strike: false,
  dodge: false,
  skill: null,
  choice: null,
};
