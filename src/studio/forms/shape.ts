import * as z from "zod/mini";
import { isHolder, valueAt } from "../../data/lookup.ts";
import { FORMATS, NUMBER_LIMIT, OPTION_ALIASES } from "../../data/schemas/fields.ts";
import { foldOption } from "../../data/typed-text.ts";

export type Schema = z.core.$ZodType;
export type Fields = Readonly<Record<string, Schema>>;

type Form =
  | { type: "number"; min: number; max: number; aboveMin: boolean; whole: boolean }
  | { type: "string"; format: "id" | "colour" | "plain" }
  | { type: "flag" }
  | { type: "option"; values: readonly string[]; aliases: Readonly<Record<string, string>> }
  /** A text in both languages. */
  | { type: "words" }
  | { type: "object"; fields: Fields }
  | { type: "list"; item: Schema; min: number; max: number }
  /** Objects told apart by one key. */
  | { type: "variants"; key: string; variants: Readonly<Record<string, Fields>> }
  | { type: "either"; options: readonly Schema[] }
  /** Entries under keys of the designer's own. */
  | { type: "map"; item: Schema }
  | { type: "free" };

/** What a form needs to know of a schema. */
export type FormShape<T extends Form["type"] = Form["type"]> = Extract<Form, { type: T }> & {
  optional?: boolean;
  nullable?: boolean;
  /** What a field that is left out stands for. */
  fallback?: unknown;
  about?: string | undefined;
};

interface Bounds {
  minimum?: number;
  maximum?: number;
  aboveMin?: boolean;
  pattern?: RegExp | undefined;
}

function boundsOf(schema: Schema): Bounds {
  const checks = (schema._zod.def.checks ?? []) as z.core.$ZodChecks[];
  return checks.reduce<Bounds>((bounds, { _zod: { def } }) => {
    if (def.check === "greater_than") return { ...bounds, minimum: Number(def.value), aboveMin: !def.inclusive };
    if (def.check === "less_than") return { ...bounds, maximum: Number(def.value) };
    if (def.check === "min_length") return { ...bounds, minimum: def.minimum };
    if (def.check === "max_length") return { ...bounds, maximum: def.maximum };
    if (def.check === "length_equals") return { ...bounds, minimum: def.length, maximum: def.length };
    return def.check === "string_format" ? { ...bounds, pattern: def.pattern } : bounds;
  }, {});
}

function formOf(schema: Schema): FormShape {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const { minimum, maximum, aboveMin = false, pattern } = boundsOf(schema);
  switch (def.type) {
    case "pipe":
      return shapeOf(def.in._zod.def.type === "transform" ? def.out : def.in);
    case "lazy":
      return shapeOf(def.getter());
    case "readonly":
      return shapeOf(def.innerType);
    case "optional":
      return { ...shapeOf(def.innerType), optional: true };
    case "nullable":
      return { ...shapeOf(def.innerType), nullable: true };
    case "default":
    case "prefault":
      return { ...shapeOf(def.innerType), fallback: def.defaultValue };
    case "number":
      return {
        type: "number",
        min: minimum ?? -NUMBER_LIMIT,
        max: maximum ?? NUMBER_LIMIT,
        aboveMin,
        whole: "format" in def && def.format === "safeint",
      };
    case "string":
      return {
        type: "string",
        format: pattern === FORMATS.id ? "id" : pattern === FORMATS.colour ? "colour" : "plain",
      };
    case "boolean":
      return { type: "flag" };
    case "enum":
      return {
        type: "option",
        values: Object.values(def.entries).map(String),
        aliases: OPTION_ALIASES.get(schema) ?? {},
      };
    case "object":
      return Object.keys(def.shape).join() === "ar,en" ? { type: "words" } : { type: "object", fields: def.shape };
    case "array":
      return { type: "list", item: def.element, min: minimum ?? 0, max: maximum ?? Infinity };
    case "tuple":
      return def.rest ? { type: "list", item: def.rest, min: def.items.length, max: Infinity } : { type: "free" };
    case "record":
      return { type: "map", item: def.valueType };
    case "union":
      return "discriminator" in def
        ? variantsOf(String(def.discriminator), def.options)
        : { type: "either", options: def.options };
    default:
      return { type: "free" };
  }
}

function variantsOf(key: string, options: readonly Schema[]): FormShape {
  const variants = options.map(shapeOf).flatMap((shape) => {
    const { [key]: tag, ...fields } = shape.type === "object" ? shape.fields : {};
    return [...(tag?._zod.values ?? [])].map((name) => [String(name), fields] as const);
  });
  return { type: "variants", key, variants: Object.fromEntries(variants) };
}

const SHAPES = new WeakMap<Schema, FormShape>();

export function shapeOf(schema: Schema): FormShape {
  let shape = SHAPES.get(schema);
  if (!shape) {
    const form = formOf(schema);
    shape = { ...form, about: z.globalRegistry.get(schema)?.description ?? form.about };
    SHAPES.set(schema, shape);
  }
  return shape;
}

export function isPointShape(shape: FormShape): boolean {
  return shape.type === "object" && ["x,z", "x,z,y"].includes(Object.keys(shape.fields).join());
}

/** The option that a written value means, in whatever case or by whichever alias. */
export function meantOption(
  values: readonly string[],
  aliases: FormShape<"option">["aliases"],
  value: unknown,
): string | undefined {
  if (typeof value !== "string") return undefined;
  const means = (spelling: string): boolean => foldOption(spelling) === foldOption(value);
  return values.find(means) ?? Object.entries(aliases).find(([alias]) => means(alias))?.[1];
}

export function variantOf({ key, variants }: FormShape<"variants">, value: unknown): string | undefined {
  return meantOption(Object.keys(variants), {}, valueAt(value, [key]));
}

/** Whether a written value can be shown in this shape's control. */
export function suits(shape: FormShape, value: unknown): boolean {
  if (value === undefined || shape.type === "free" || shape.type === "either") return true;
  if (shape.type === "list") return Array.isArray(value);
  if (["object", "variants", "map", "words"].includes(shape.type)) return isHolder(value);
  return typeof value !== "object" || value === null;
}

/** The schemas of what a value holds: each field of an object, each item of a list, each entry of a map. */
export function shapePartsOf(shape: FormShape, value: unknown): (readonly [string | number, Schema])[] {
  if (shape.type === "object") return Object.entries(shape.fields);
  if (shape.type === "variants") return Object.entries(shape.variants[variantOf(shape, value) ?? ""] ?? {});
  if (shape.type === "list" && Array.isArray(value)) return value.map((_, index) => [index, shape.item]);
  if (shape.type === "map" && isHolder(value)) return Object.keys(value).map((key) => [key, shape.item]);
  if (shape.type !== "either") return [];
  const fitting = shape.options.map(shapeOf).find((option) => suits(option, value));
  return fitting ? shapePartsOf(fitting, value) : [];
}
