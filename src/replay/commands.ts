import { MOVE_PARTS } from "../world/command.ts";
import type { Command } from "../world/state.ts";
import { DamagedReplayError, Digits, toDigits } from "./digits.ts";
import { NUMBERS_PER_COMMAND } from "./recorder.ts";

/** For each run of equal commands: its ticks, how the two moves changed, and its buttons. */
export type PackedCommands = Readonly<Record<"ticks" | "moveX" | "moveZ" | "buttons", string>>;

const MOST_BUTTONS = 0b111_111_111;

/** The command that leads to `tick`. */
export function commandAt(commands: readonly number[], tick: number): Command {
  const [moveX = 0, moveZ = 0, buttons = 0] = commands.slice(
    (tick - 1) * NUMBERS_PER_COMMAND,
    tick * NUMBERS_PER_COMMAND,
  );
  const isDown = (bit: number): boolean => ((buttons >> bit) & 1) === 1;
  const pick = (bit: number): number | null => ((buttons >> bit) & 7 ? ((buttons >> bit) & 7) - 1 : null);
  return { moveX, moveZ, jump: isDown(0), strike: isDown(1), dodge: isDown(2), skill: pick(3), choice: pick(6) };
}

export function packCommands(commands: readonly number[]): PackedCommands {
  const runs: { ticks: number; moveX: number; moveZ: number; buttons: number }[] = [];
  for (let at = 0; at < commands.length; at += NUMBERS_PER_COMMAND) {
    const [moveX = 0, moveZ = 0, buttons = 0] = commands.slice(at, at + NUMBERS_PER_COMMAND);
    const last = runs.at(-1);
    if (last?.moveX === moveX && last.moveZ === moveZ && last.buttons === buttons) last.ticks++;
    else runs.push({ ticks: 1, moveX, moveZ, buttons });
  }
  const changes = (axis: "moveX" | "moveZ"): string =>
    toDigits(runs.map((run, index) => (run[axis] - (runs[index - 1]?.[axis] ?? 0)) * MOVE_PARTS));
  return {
    ticks: toDigits(runs.map(({ ticks }) => ticks)),
    moveX: changes("moveX"),
    moveZ: changes("moveZ"),
    buttons: toDigits(runs.map(({ buttons }) => buttons)),
  };
}

export function unpackCommands(packed: PackedCommands, ticks: number): number[] {
  const digitsOf = (name: keyof PackedCommands): Digits => new Digits(packed[name], `commands.${name}`);
  const parts = [digitsOf("ticks"), digitsOf("moveX"), digitsOf("moveZ"), digitsOf("buttons")] as const;
  const [lengths, xs, zs, presses] = parts;
  const commands: number[] = [];
  for (let [left, x, z] = [ticks, 0, 0]; left > 0;) {
    const length = lengths.next(1, left);
    x = xs.next(-MOVE_PARTS, MOVE_PARTS, x);
    z = zs.next(-MOVE_PARTS, MOVE_PARTS, z);
    const buttons = presses.next(0, MOST_BUTTONS);
    for (let step = 0; step < length; step++) commands.push(x / MOVE_PARTS, z / MOVE_PARTS, buttons);
    left -= length;
  }
  if (!parts.every(({ ended }) => ended)) throw new DamagedReplayError("commands");
  return commands;
}
