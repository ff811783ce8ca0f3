import { runPack } from "../reference/run-pack.ts";
import { tryCap } from "./answers/cap-patterns.ts";
import { fightDuels } from "./answers/duels.ts";
import { surveyOutcomes } from "./answers/survey.ts";
import { findLevers, findTurn } from "./answers/turn.ts";
import { weighStats } from "./answers/worth.ts";

export const LAB_JOBS = { survey: surveyOutcomes, findTurn, findLevers, weighStats, fightDuels, tryCap, runPack };
