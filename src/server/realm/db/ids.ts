import { randomBytes } from "node:crypto";

/** A row's id, which nobody can guess. */
export function newId(): string {
  return randomBytes(12).toString("hex");
}
