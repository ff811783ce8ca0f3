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

export function isIdle(command: Command): boolean {
  return (Object.keys(IDLE) as (keyof Command)[]).every((key) => command[key] === IDLE[key]);
}

/** A move counts in this many parts, so that a replay can hold it exactly and in few digits. */
export const MOVE_PARTS = 1024;

export function inWholeParts(command: Command): Command {
  const whole = (move: number): number => Math.trunc(Math.min(1, Math.max(-1, move)) * MOVE_PARTS) / MOVE_PARTS + 0;
  const { jump, strike, dodge, skill, choice } = command;
  return { moveX: whole(command.moveX), moveZ: whole(command.moveZ), jump, strike, dodge, skill, choice };
}
