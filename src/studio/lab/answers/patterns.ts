/** The ways in which the cap lab deals its damage. */
export const PATTERNS = ["steady", "burst", "team"] as const;
export type Pattern = (typeof PATTERNS)[number];
