import { BOSS_TAG, cardIdsOf } from "../fielded-cards.ts";
import { say, sentences, type MessageKey } from "../read/messages.ts";
import { suggest } from "../read/nearest.ts";
import type { Path } from "../read/problem.ts";
import type { Card } from "../schemas/card.ts";
import { recordsIn, type Draft, type DraftRecord } from "./draft.ts";
import { refer, referToFighter } from "./refer.ts";
import { cardsInRegions } from "./regions.ts";

/** The least warning that lets a player react. */
const LEAST_WINDUP_S = { enemy: 0.5, boss: 0.9 };

function checkUniqueIds({ value, report }: DraftRecord<Card>, list: "moves" | "abilities"): void {
  const ids = value[list].map(({ id }) => id);
  ids.forEach((id, i) => {
    const first = ids.indexOf(id);
    if (id !== undefined && first < i) report([list, i, "id"], say("repeated_id", { id, place: `${list}[${first}]` }));
  });
}

function referWithin({ value, report }: DraftRecord<Card>, path: Path, list: "moves" | "abilities", id?: string): void {
  const ids = value[list].flatMap((item) => item.id ?? []);
  const unknown: MessageKey = `unknown_in_${list}`;
  if (id !== undefined && !ids.includes(id)) report(path, sentences(say(unknown, { id }), suggest(id, ids)));
}

function checkMoves(draft: Draft, card: DraftRecord<Card>, hostile: boolean): void {
  const rank = card.value.tags.includes(BOSS_TAG) ? "boss" : "enemy";
  const least = LEAST_WINDUP_S[rank];
  card.value.moves.forEach((move, i) => {
    referWithin(card, ["moves", i, "ability"], "abilities", move.ability);
    refer(draft, card.report, ["moves", i, "sound"], "sounds", move.sound);
    refer(draft, card.report, ["moves", i, "cue"], "effects", move.cue);
    if (move.summon) referToFighter(draft, card.report, ["moves", i, "summon", "card"], move.summon.card);
    if (move.use_m.min > move.use_m.max) {
      card.report(["moves", i, "use_m", "min"], say("out_of_order", { low: "min", high: "max" }));
    }
    if (hostile && move.shape && move.factor !== 0 && move.windup_s < least) {
      card.report(["moves", i, "windup_s"], say(`short_windup_${rank}`, { least }));
    }
  });
}

function checkPhases(card: DraftRecord<Card>): void {
  card.value.phases.forEach((phase, i, phases) => {
    const previous = phases[i - 1]?.below_hp;
    const at = ["phases", i, "below_hp"];
    if (previous === undefined && phase.below_hp !== 1) card.report(at, say("first_phase"));
    if (previous !== undefined && phase.below_hp >= previous) card.report(at, say("phases_fall", { previous }));
    referWithin(card, ["phases", i, "opening_move"], "moves", phase.opening_move);
    phase.moves.forEach((id, j) => referWithin(card, ["phases", i, "moves", j], "moves", id));
  });
}

function checkKit(card: DraftRecord<Card>): void {
  const { kit } = card.value;
  if (!kit) return;
  for (const list of ["chain", "skills"] as const) {
    kit[list].forEach((id, i) => referWithin(card, ["kit", list, i], "moves", id));
  }
  for (const field of ["jump_strike", "dodge"] as const) referWithin(card, ["kit", field], "moves", kit[field]);
  card.value.moves.forEach((move, i) => {
    if (kit.skills.includes(move.id) && !(move.name && move.summary && move.cue))
      card.report(["moves", i], say("skill_needs_face"));
  });
}

export function checkCards(draft: Draft, models: readonly string[] | undefined): void {
  const roster = recordsIn(draft, "bundles").flatMap((bundle) => bundle.roster);
  const encounters = recordsIn(draft, "encounters");
  const summoned = recordsIn(draft, "cards").flatMap(({ moves }) => moves.flatMap(({ summon }) => summon?.card ?? []));
  const hostile = new Set([
    ...encounters.flatMap(cardIdsOf),
    ...summoned,
    ...cardsInRegions(draft),
    ...roster.filter(({ side }) => side !== "player").map(({ card }) => card),
  ]);
  const friends = [...encounters.flatMap(({ allies }) => allies), ...roster, ...recordsIn(draft, "presets")];
  const fielded = new Set([...hostile, ...friends.map(({ card }) => card)]);

  for (const card of draft.shelves.cards.entries.values()) {
    const { id, body, cap, core, tags } = card.value;
    if (core && !cap) card.report(["core"], say("core_needs_cap"));
    if (models && body && fielded.has(id) && !models.includes(body.model)) {
      card.report(
        ["body", "model"],
        sentences(say("unknown_model", { model: body.model }), suggest(body.model, models)),
      );
    }
    checkUniqueIds(card, "moves");
    checkUniqueIds(card, "abilities");
    checkMoves(draft, card, hostile.has(id) || tags.includes(BOSS_TAG));
    checkPhases(card);
    checkKit(card);
  }
}
