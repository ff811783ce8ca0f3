import type { JSX } from "preact";
import type { Attire } from "../../../../data/schemas/card.ts";

type Piece = Exclude<Attire, { on: "weapon" }>["piece"];

const GOLD = "#ffd45c";
const SHADE = "rgb(11 28 39 / 0.28)";
/** Each piece is a shape in its own colour, and then its details. */
const PIECES: Readonly<Record<Piece, { readonly cloth: string; readonly dark: string; readonly gold: string }>> = {
  cloak: { cloth: "M22 40h36l13 53H9z", dark: "M28 44h24l7 49H21z", gold: "M10 89h60l1 4H9z" },
  shield: { cloth: "M50 42l14-5 13 5v20L64 76 50 62z", dark: "M64 37l13 5v20L64 76z", gold: "M67 48l5 6-5 6-5-6z" },
  banner: { cloth: "M59 5h20l-6 8 6 8H59z", dark: "M57 4h3v66h-3z", gold: "M66 9l3 4-3 4-3-4z" },
  vest: { cloth: "M25 40h30v34H25z", dark: "M36 40h8v26h-8z", gold: "M25 65h30v4H25z" },
  coat: {
    cloth: "M25 40h30l8 3v20h-8l4 25H21l4-25h-8V43z",
    dark: "M39 40h2v48h-2zM24 45h1v18h-1zM55 45h1v18h-1z",
    gold: "M25 63h30v4H25zM21 85h38v3H21z",
  },
  mail: {
    cloth: "M25 40h30l8 3v14h-8l2 23H23l2-23h-8V43z",
    dark: "M25 46h30v2H25zM25 52h30v2H25zM25 58h30v2H25zM24 73h32v2H24z",
    gold: "M25 65h30v4H25z",
  },
  plate: {
    cloth: "M18 37h44l5 12-4 2v12h-8l3 17H22l3-17h-8V51l-4-2z",
    dark: "M26 38h2v25h-2zM52 38h2v25h-2zM14 49h12v2H14zM54 49h12v2H54zM39 69h2v11h-2z",
    gold: "M40 45l5 7-5 7-5-7zM25 64h30v4H25z",
  },
  turban: { cloth: "M24 19l3-10 13-5 13 5 3 10-3 4H27z", dark: "M26 20L50 8l2 2-20 12z", gold: "M40 11l3 4-3 4-3-4z" },
  helm: {
    cloth: "M26 37V17l6-8 8-4 8 4 6 8v20h-4V23h-8v8h-4v-8h-8v14z",
    dark: "M26 19h28v3H26z",
    gold: "M40 0l3 7h-6z",
  },
  crown: { cloth: "M27 21L24 6l9 7 7-10 7 10 9-7-3 15z", dark: "M27 18h26v3H27z", gold: "M40 10l3 4-3 4-3-4z" },
};

/** The hero as he would look in this attire, in the fighters' box-built style. `colour` is his own. */
export function Mannequin({ attire, colour }: { attire: readonly Attire[]; colour: string }): JSX.Element {
  const worn = (slot: Attire["on"]): JSX.Element | null => {
    const each = attire.find(({ on }) => on === slot);
    if (!each || each.on === "weapon") return null;
    const { cloth, dark, gold } = PIECES[each.piece];
    return (
      <g>
        <path fill={each.colour ?? colour} d={cloth} />
        <path fill={SHADE} d={dark} />
        <path fill={GOLD} d={gold} />
      </g>
    );
  };
  return (
    <svg class="mannequin" viewBox="0 0 80 102" aria-hidden="true">
      <ellipse fill={SHADE} cx="40" cy="97" rx="27" ry="4" />
      {worn("back")}
      <path fill="#343a4a" d="M28 72h10v19H28zM42 72h10v19H42z" />
      <path fill="#69462b" d="M26 90h12v7H26zM42 90h12v7H42zM28 14h24v8H28z" />
      <path fill={colour} d="M25 40h30l8 3v20h-8v11H25V63h-8V43z" />
      <path fill="#e8b48a" d="M28 20h24v16l-4 4H32l-4-4zM17 63h8v7h-8zM55 63h8v7h-8z" />
      <path fill="#0b1c27" d="M33 26h3v5h-3zM44 26h3v5h-3z" />
      <path fill="#a5613f" d="M37 34h6l-1 2h-4z" />
      {worn("body")}
      {worn("head")}
    </svg>
  );
}
