declare module "virtual:studio" {
  export const shipped: import("../../src/data/kinds.ts").AllContent;
  export const locales: import("../../src/data/compile-locales.ts").Locales;
  export const sheets: readonly import("../../src/data/pack/records.ts").ShippedSheet[];
  export const models: readonly string[];
}
