import { soundContent } from "virtual:sound";
import type { Audio } from "../scene/contract.ts";
import { createAudio } from "../scene/sound/audio.ts";

/** The root of the chunk that holds all sound: the synthesiser, the band and their data. */
export const audio: Audio = createAudio(soundContent);
