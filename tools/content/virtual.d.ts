declare module "virtual:content" {
  export const content: import("../../src/data/kinds.ts").Content;
  export const locales: import("../../src/data/compile-locales.ts").Locales;
}

declare module "virtual:sound" {
  export const soundContent: import("../../src/data/kinds.ts").SoundContent;
}

declare module "virtual:effects" {
  export const effectContent: import("../../src/data/kinds.ts").EffectContent;
}

declare module "virtual:adventure" {
  export const adventureContent: import("../../src/data/kinds.ts").AdventureContent;
}

declare module "virtual:icons" {
  /** By name, each as an SVG path on a square of 512. */
  export const outlines: Readonly<Record<string, string>>;
}
