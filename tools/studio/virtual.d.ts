declare module "virtual:studio" {
  export const sheets: readonly import("../../src/data/pack/records.ts").ShippedSheet[];
  export const models: readonly string[];
}
