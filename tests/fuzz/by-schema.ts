import { ODD_TEXTS } from "./spoil.ts";

function boundsOf({ checks = [] }) {
  const bounds = {};
  for (const { check, value, minimum, maximum } of checks.map(({ _zod }) => _zod.def)) {
    if (check === "greater_than" || check === "min_length") bounds.least = value ?? minimum;
    if (check === "less_than" || check === "max_length") bounds.most = value ?? maximum;
  }
  return bounds;
}

/**
 * A value of the schema's shape, often at its edges. A text is mostly one that `known` lists under its field's name,
 * or else under `any`, and now and then an odd one.
 */
export function valueFor(schema, dice, known, field = "") {
  const { def } = schema._zod;
  const { least, most } = boundsOf(def);
  const inner = (part, name = field) => valueFor(part, dice, known, name);
  switch (def.type) {
    case "object":
      return Object.fromEntries(Object.entries(def.shape).map(([name, part]) => [name, inner(part, name)]));
    case "union":
      // By its number of shapes, so that a union within a union is not rare.
      return inner(dice.pick(def.options.flatMap((option) => Array(shapesIn(option)).fill(option))));
    case "array":
      return Array.from({ length: dice.pick([least ?? 0, 1, 2, Math.min(most ?? 3, 20)]) }, () => inner(def.element));
    case "tuple":
      return def.items.map((item) => inner(item));
    case "record":
      return { [inner(def.keyType)]: inner(def.valueType) };
    case "optional":
    case "prefault":
    case "default":
      return dice.oneIn(2) ? undefined : inner(def.innerType);
    case "nullable":
      return dice.oneIn(3) ? null : inner(def.innerType);
    case "pipe":
      return inner(def.in._zod.def.type === "transform" ? def.out : def.in);
    case "literal":
      return dice.pick(def.values);
    case "enum":
      return dice.pick(Object.values(def.entries));
    case "boolean":
      return dice.oneIn(2);
    case "number":
      return dice.pick([least ?? -Number.MAX_SAFE_INTEGER, least ?? 0, 1, 2, most ?? Number.MAX_SAFE_INTEGER]);
    case "string": {
      const usual = dice.pick(known[field] ?? known.any ?? []);
      if (usual !== undefined && !dice.oneIn(5)) return usual;
      return dice
        .pick(ODD_TEXTS)
        .repeat(dice.oneIn(5) ? 500 : 1)
        .slice(0, most);
    }
    default:
      throw new Error(`No value can be made for a schema of the type ${def.type}`);
  }
}

function shapesIn({ _zod: { def } }) {
  const parts = def.options ?? Object.values(def.shape ?? {}).filter((part) => part._zod.def.options);
  return Math.max(
    1,
    parts.reduce((sum, part) => sum + shapesIn(part), 0),
  );
}
