import type { JSX } from "preact";
import type { Content } from "../../data/kinds.ts";
import { find, need } from "../../data/lookup.ts";
import type { Hero } from "../../progress/hero/hero.ts";

export function colourOf({ teams, game }: Content, { team }: Hero): string {
  return (find(teams, team) ?? need(teams, game.start.team)).colour;
}

/** A bust in the fighters' box-built style, dressed in one colour. A hero wears a helm, and anyone else a head cloth. */
export function Portrait({ colour, helm = false }: { colour: string; helm?: boolean }): JSX.Element {
  return (
    <svg class="portrait" viewBox="0 0 64 64" aria-hidden="true" style={{ "--cloth": colour }}>
      <path class="cloth" d="M6 64l3-12 13-6h20l13 6 3 12z" />
      {!helm && <path class="cloth" d="M13 22l5-11 14-4 14 4 5 11v24l-19 10-19-10z" />}
      <path fill="#e8b48a" d="M19 21h26v19l-5 6H24l-5-6z" />
      <path fill="#0b1c27" d="M24 29h4v6h-4zM36 29h4v6h-4z" />
      <path fill="#a5613f" d="M28 39h8l-2 2h-4z" />
      {helm ? (
        <>
          <path fill="#c9d3da" d="M16 40V21l6-9 10-4 10 4 6 9v19h-4V26H34v8h-4v-8H20v14z" />
          <path class="cloth" d="M16 20h32v5H16zM29 2h6v8h-6z" />
        </>
      ) : (
        <path fill="#ffe9a0" d="M15 18h34l2 4H13z" />
      )}
      <path
        fill="#0b1c27"
        opacity="0.16"
        d={helm ? "M32 8l10 4 6 9v19l-6 6 13 6 3 12H32z" : "M32 7l14 4 5 11v24l-4 2 8 4 3 12H32z"}
      />
    </svg>
  );
}
