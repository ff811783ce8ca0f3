import { content } from "virtual:content";
import type { Bytes } from "../../replay/gzip.ts";
import type { InputLogV1 } from "../../replay/input-log-v1.ts";
import { inWorker } from "./jobs.ts";

/** Makes a file of a fight that version 1 left unfilmed. The game's content fills in what its setup lacks. */
export function filmV1(stored: object, onProgress: (share: number) => void): Promise<Bytes> {
  return inWorker("filmV1", [stored as InputLogV1, content], onProgress);
}
