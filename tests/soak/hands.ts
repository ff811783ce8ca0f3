import { IDLE } from "../../src/world/command.ts";

const SLOTS = 8;

/**
 * Hands that take the controls from the bot now and then: they run one way for seconds, into whatever is there, or
 * shake the stick, and mash every button. Gives a command each step, or null while the bot plays.
 */
export function wildHands(dice, takeOverOneIn = 4) {
  const axis = () => dice.pick([-1, 0, 1, dice.below(2001) / 1000 - 1]);
  const way = () => ({ moveX: axis(), moveZ: axis() });
  let spell = { steps: 0 };
  return () => {
    if (spell.steps-- <= 0) {
      const held = dice.oneIn(3) ? undefined : way();
      spell = { steps: dice.below(240), wild: dice.oneIn(takeOverOneIn), held, pressOneIn: dice.pick([1, 4, 30]) };
    }
    if (!spell.wild) return null;
    const press = () => dice.oneIn(spell.pressOneIn + dice.below(3));
    const slot = () => (press() ? dice.below(SLOTS) : null);
    const buttons = { jump: press(), strike: press(), dodge: press(), skill: slot(), choice: slot() };
    return { ...IDLE, ...(spell.held ?? way()), ...buttons };
  };
}
