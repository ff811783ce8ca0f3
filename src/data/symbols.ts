/** The symbols that the screens have without a record in `symbols/`. A record of the same id replaces one. */
export const BUILT_IN_SYMBOLS = ["sun", "flame", "eclipse", "skull", "flag", "ruin", "moon", "coins", "gem"] as const;
