import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const HEADLESS = ["src/{data,combat,sim,world,progress,game,snapshot,replay,net,balance}/**/*.ts"];

/** Their last bit differs between JavaScript engines, and a fight grows that into metres. */
const INEXACT_MATH =
  "acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 pow sin sinh tan tanh";
const USE_EXACT_MATH = "It differs between engines: multiply, or use src/combat/exact-math.ts.";
const NO_CLOCK = "Headless code has no clock: count steps, or take the time as an argument.";

export default defineConfig(
  globalIgnores(["dist", "lib", "test-results", "playwright-report", "screenshots"]),
  js.configs.recommended,
  { files: ["**/*.{js,cjs,mjs}"], languageOptions: { globals: globals.node } },
  { rules: { eqeqeq: "error" } },
  {
    files: ["{src,tools}/**/*.{ts,tsx}", "*.config.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: "./tsconfig.json", tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": [
        "error",
        { allowAny: false, allowBoolean: false, allowNullish: false, allowNumber: true, allowRegExp: false },
      ],
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ["tests/**/*.{ts,tsx}"], extends: [tseslint.configs.recommended] },
  {
    files: HEADLESS,
    rules: {
      "no-restricted-globals": [
        "error",
        ...["performance", "setTimeout", "setInterval", "Temporal"].map((name) => ({ name, message: NO_CLOCK })),
      ],
      "no-restricted-properties": [
        "error",
        { object: "Date", property: "now", message: NO_CLOCK },
        { object: "Math", property: "random", message: "Draw from a seeded generator held in the state." },
        { property: "fixedStep", message: "It reads the clock: call step(dt)." },
        ...INEXACT_MATH.split(" ").map((property) => ({ object: "Math", property, message: USE_EXACT_MATH })),
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "NewExpression[callee.name='Date'][arguments.length=0]", message: NO_CLOCK },
        { selector: "CallExpression[callee.name='Date']", message: NO_CLOCK },
        { selector: "BinaryExpression[operator='**'], AssignmentExpression[operator='**=']", message: USE_EXACT_MATH },
      ],
    },
  },
);
