import type { JSX } from "preact";
import type { Content } from "../../../data/kinds.ts";
import { find, need } from "../../../data/lookup.ts";
import type { Npc } from "../../../data/schemas/region.ts";
import type { Hero } from "../../../progress/hero/hero.ts";

export function heroColourOf({ teams, game }: Content, { team }: Hero): string {
  return (find(teams, team) ?? need(teams, game.start.team)).colour;
}

/** A path and its fill. Without one, it has the colour that he is dressed in. */
type Shape = readonly [path: string, fill?: string];

const [WHITE, GOLD, STEEL, HAIR, FAIR, TAN] = ["#f6f0e4", "#ffd45c", "#c9d3da", "#3a2818", "#e8b48a", "#cc9464"];
const FACE = "M19 21h26v19l-5 6H24l-5-6z";
const SCARF = "M13 22l5-11 14-4 14 4 5 11v24l-19 10-19-10z";
const BAND = "M15 18h34l2 4H13z";
const HELM = "M16 40V21l6-9 10-4 10 4 6 9v19h-4V26H34v8h-4v-8H20v14z";
const TURBAN = "M12 19l5-10 15-5 15 5 5 10-5 6H17z";
const BEARD = "M19 33h3l3 4h14l3-4h3v9l-7 9H26l-7-9z";

/** As the models of these names look, from the back layer to the front. */
const LOOKS: Readonly<Record<string, readonly Shape[]>> = {
  elder: [
    [SCARF, WHITE],
    [FACE, TAN],
    [BAND, GOLD],
    ["M32 53l4 5-4 5-4-5z", "#2fe0cf"],
  ],
  captain: [
    [FACE, FAIR],
    [BEARD, HAIR],
    [HELM, STEEL],
    ["M29 1h8l-3 9h-4z", WHITE],
    ["M6 64l3-12 9-4v16zM58 64l-3-12-9-4v16z", GOLD],
  ],
  merchant: [
    ["M24 46h16l3 18H21z", WHITE],
    [FACE, TAN],
    [BEARD, HAIR],
    [TURBAN, WHITE],
    ["M32 11l4 5-4 5-4-5z", "#e0402c"],
  ],
  smith: [
    ["M16 20h32v22l3 20h-6l-3-18H16z", HAIR],
    ["M22 52h20l2 12H20z", "#7c5230"],
    [FACE, TAN],
    ["M16 25V15l6-4h20l6 4v10z"],
  ],
  tailor: [
    [SCARF, "#cdb0f0"],
    [FACE, FAIR],
    ["M45 15l4 5-4 5-4-5z", "#2fe0cf"],
  ],
  sage: [
    [FACE, FAIR],
    ["M19 33h3l3 4h14l3-4h3v10L32 63 19 43z", WHITE],
    ["M21 16L32 0l11 16z"],
    ["M14 20l4-6h28l4 6-4 5H18z", WHITE],
  ],
  caravaneer: [[SCARF], [FACE, TAN], [BAND, GOLD], ["M17 43h30L32 56z", "#14707c"]],
  foreman: [
    [SCARF, WHITE],
    [FACE, TAN],
    [BEARD, "#a8b0b8"],
    [BAND, HAIR],
  ],
  scout: [[SCARF], [FACE, FAIR], ["M44 20l8-17 2 9-7 10z", "#e0402c"]],
};
const STRANGER: readonly Shape[] = [[SCARF], [FACE, FAIR], [BAND, GOLD]];
const HERO: readonly Shape[] = [[FACE, FAIR], [HELM, STEEL], ["M16 20h32v5H16zM29 2h6v8h-6z"]];

interface PortraitProps {
  readonly colour: string;
  /** A hero wears one. */
  readonly helm?: boolean;
  readonly model?: Npc["model"];
}

/** A bust in the fighters' box-built style, dressed in one colour. */
export function Portrait({ colour, helm = false, model = "" }: PortraitProps): JSX.Element {
  const shapes = helm ? HERO : (find(LOOKS, model) ?? STRANGER);
  return (
    <svg class="portrait" viewBox="0 0 64 64" aria-hidden="true" style={{ "--cloth": colour }}>
      <path fill={colour} d="M6 64l3-12 13-6h20l13 6 3 12z" />
      {shapes.map(([path, fill = colour]) => (
        <path key={path} fill={fill} d={path} />
      ))}
      <path fill="#0b1c27" d="M24 29h4v6h-4zM36 29h4v6h-4z" />
      <path fill="#a5613f" d="M28 39h8l-2 2h-4z" />
      <path fill="#0b1c27" opacity="0.14" d="M32 21h13v19l-3 6 13 6 3 12H32z" />
    </svg>
  );
}
