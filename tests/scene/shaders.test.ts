import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { describe, expect, test } from "vitest";

// A desktop's GPU forgives what GLSL leaves undefined, and a phone's may draw it black. So the shaders are held to
// forms that are plainly defined for every input, which can be checked from their text.

const NUMBER = /^-?(\d+\.?\d*|\.\d+)$/;

/** The arguments of each call of a function. */
function callsOf(name: string, glsl: string): string[][] {
  return [...glsl.matchAll(new RegExp(`\\b${name}\\(`, "g"))].map((call) => {
    const values = [""];
    let depth = 0;
    for (const sign of glsl.slice(call.index + call[0].length)) {
      depth += Number(sign === "(") - Number(sign === ")");
      if (depth < 0) break;
      if (sign === "," && depth === 0) values.push("");
      else values[values.length - 1] += sign;
    }
    return values.map((value) => value.trim());
  });
}

/** The arguments of an expression that is one call of `name` and nothing else. */
function asCall(name: string, expression: string): string[] | undefined {
  const [values] = callsOf(name, expression);
  return values && expression === `${name}(${values.join(", ")})` ? values : undefined;
}

const isWithin = (value = "", low: number, high: number) => NUMBER.test(value) && +value >= low && +value <= high;
const isNeverNegative = ([value]: string[]) =>
  Boolean(asCall("abs", value) ?? asCall("length", value)) || isWithin(asCall("max", value)?.[0], 0, Infinity);
const isClampedToOne = ([value]: string[]) =>
  Boolean(
    asCall("clamp", value)
      ?.slice(1)
      .every((edge) => isWithin(edge, -1, 1)),
  );
const rises = (low: string, high: string) => NUMBER.test(low) && NUMBER.test(high) && +low < +high;
const isPositive = ([value]: string[]) => isWithin(asCall("max", value)?.[0], Number.MIN_VALUE, Infinity);

const IS_DEFINED: Record<string, (values: string[]) => boolean> = {
  smoothstep: ([low, high]) => rises(low, high),
  clamp: ([, low, high]) => rises(low, high),
  pow: (values) => isNeverNegative(values) && isWithin(values[1], Number.MIN_VALUE, Infinity),
  sqrt: isNeverNegative,
  inversesqrt: isPositive,
  log: isPositive,
  log2: isPositive,
  asin: isClampedToOne,
  acos: isClampedToOne,
  atan: ([, x]) => x === undefined || x === "x == 0. ? 1e-9 : x",
};

function faultsOf(glsl: string): string[] {
  const calls = Object.entries(IS_DEFINED).flatMap(([name, isDefined]) =>
    callsOf(name, glsl)
      .filter((values) => !isDefined(values))
      .map((values) => `${name}(${values.join(", ")})`),
  );
  // A varying is named `vSomething`. Cut to an integer without rounding, an interpolated 3 can come out as 2.
  const truncated = glsl.match(/\bint\(v[A-Z][\w.]*\)/g) ?? [];
  // Apple's GPUs emulate `flat` varyings slowly, and have hung on them.
  return [...calls, ...truncated, ...(glsl.match(/\bflat (varying|in|out)\b/g) ?? [])];
}

/** Every string of a module that holds GLSL, with `?` for what a template fills in. */
function glslOf(source: string): string[] {
  const texts: string[] = [];
  const visit = (node: ts.Node) => {
    if (ts.isStringLiteralLike(node)) texts.push(node.text);
    if (ts.isTemplateExpression(node))
      texts.push([node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join("?"));
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("module.ts", source, ts.ScriptTarget.Latest));
  return texts.filter((text) => /\b(vec[234]|float|void main)\b/.test(text));
}

describe("the check of GLSL", () => {
  test.each([
    "flat varying",
    "smoothstep(1., .55, f(a, b))",
    "smoothstep(.5, .5, x)",
    "smoothstep(0., radius, x)",
    "clamp(x, 1., 0.)",
    "pow(x, 3.)",
    "pow(abs(x) - abs(y), 3.)",
    "pow(abs(x), 0.)",
    "sqrt(max(-1., x))",
    "log2(abs(x))",
    "acos(x)",
    "atan(y, x)",
    "int(vForm.z)",
  ])("finds %s", (fault) => expect(faultsOf(`a = 1. + ${fault} * 2.;`)).toEqual([fault]));

  test("passes what is defined", () => {
    expect(faultsOf("smoothstep(-.02, .04, pow(max(0., f(a, b)), 2.)) + acos(clamp(x, 0., 1.))")).toEqual([]);
  });
});

describe("the shaders", () => {
  const folder = new URL("../../src/scene/", import.meta.url);
  const modules = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => ({ name, source: readFileSync(new URL(name, folder), "utf8") }))
    .map((module) => ({ ...module, glsl: glslOf(module.source).join("\n") }));

  test("are all found", () => {
    const count = (texts: string[]) => texts.join().split("void main()").length - 1;
    expect(count(modules.map(({ glsl }) => glsl))).toBe(count(modules.map(({ source }) => source)));
    expect(count(modules.map(({ glsl }) => glsl))).toBeGreaterThan(15);
  });

  test.each(modules.filter(({ glsl }) => glsl))("of $name are defined on every GPU", ({ glsl }) => {
    expect(faultsOf(glsl)).toEqual([]);
  });
});
