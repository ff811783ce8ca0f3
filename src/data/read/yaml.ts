import { isAlias, isMap, isScalar, isSeq, parseDocument, visit } from "yaml";
import type { Alias, Node, Pair, Scalar, YAMLError, YAMLMap } from "yaml";
import type { Text } from "../schemas/fields.ts";
import { say } from "./messages.ts";
import type { TreeBuilder } from "./tree.ts";

/** How many values a file's aliases may repeat between them: a few lines can otherwise stand for billions. */
const MAX_REPEATED = 100_000;
/** The library needs a kilobyte of memory for a character at worst, which JSON's limit would make gigabytes. */
const MAX_CHARACTERS = 500_000;

// The core schema keeps `no` and `12:30` as text, whatever version the file declares.
const OPTIONS = { schema: "core", resolveKnownTags: false, uniqueKeys: false, prettyErrors: false };

function explain({ code, pos: [from, to] }: YAMLError, text: string): Text {
  if (code === "BAD_DQ_ESCAPE") return say("yaml_escape");
  if (code === "BAD_SCALAR_START" || code === "BAD_ALIAS") return say("yaml_symbol", { symbol: text.charAt(from) });
  if (code === "BLOCK_IN_FLOW" && /[،؛]\s*[\w.]+:/.test(text.slice(from, to))) return say("json_arabic_comma");
  if (code === "TAB_AS_INDENT") return say("yaml_tab");
  if (code === "MULTIPLE_DOCS") return say("yaml_documents");
  if (code === "TAG_RESOLVE_FAILED") return say("yaml_tag");
  if (code === "RESOURCE_EXHAUSTION") return say("yaml_too_deep");
  return say(code === "MISSING_CHAR" ? "yaml_missing" : "yaml_layout");
}

/** What each alias stands for: the last anchor of its name before it. */
function aliasTargets(root: Node | null): Map<Alias, Node | undefined> {
  const anchors = new Map<string, Node>();
  const targets = new Map<Alias, Node | undefined>();
  visit(root, {
    Alias: (_, alias) => void targets.set(alias, anchors.get(alias.source)),
    Value(_, node) {
      if (node.anchor) anchors.set(node.anchor, node);
    },
  });
  return targets;
}

function offsetOf(node: unknown, fallback: number): number {
  return (node as Node | null)?.range?.[0] ?? fallback;
}

function isMerge({ key }: Pair): boolean {
  return isScalar(key) && key.type === "PLAIN" && key.value === "<<";
}

/** What YAML makes of an entry with no value is valid, but is seldom what was meant. */
function causeOfEmpty({ key, value }: Pair, { flow }: YAMLMap, text: string): Text | undefined {
  const [from = 0, to = 0] = (key as Node).range ?? [];
  if (/^:\s+#[\da-f]{3,8}\s*(\n|$)/i.test(text.slice(to, to + 40)) && isScalar(value) && value.value === null)
    return say("yaml_colour");
  if (!flow || value !== null) return undefined;
  if (/^\d,\d$/.test(text.slice(from - 2, from + 1))) return say("json_comma_in_number");
  return say(text.slice(from, to).includes(":") ? "yaml_colon_space" : "yaml_comma");
}

function build(root: Node | null, text: string, tree: TreeBuilder): void {
  const targets = aliasTargets(root);
  let repeated = 0;

  const resolved = (node: unknown, offset: number): unknown =>
    isAlias(node) ? (targets.get(node) ?? tree.refuse(offset, say("yaml_anchor", { name: node.source }))) : node;

  const countRepeated = (node: unknown, aliasAt: number): void => {
    repeated += isScalar(node) && typeof node.value === "string" ? 1 + node.value.length / 50 : 1;
    if (repeated > MAX_REPEATED) tree.refuse(aliasAt, say("yaml_aliases", { limit: MAX_REPEATED }));
  };

  // YAML takes curly quotes as part of the text, which is never what was meant.
  const unquoted = ({ value, type }: Scalar, offset: number): unknown => {
    if (typeof value === "object" && value !== null) return tree.refuse(offset, say("yaml_tag"));
    if (type !== "PLAIN" || typeof value !== "string" || !/^[“”‘][^“”]*[“”’]$/.test(value)) return value;
    tree.report(offset, say("curly_quotes"));
    return value.slice(1, -1);
  };

  const nameOf = (written: unknown, offset: number): string => {
    const key = resolved(written, offset);
    if (!isScalar(key) || (key.value === null && !key.source)) return tree.refuse(offset, say("yaml_key"));
    if (key !== written) countRepeated(key, offset);
    return String(unquoted(key, offset));
  };

  /** Adds a map's own entries, then those that it merges with `<<`. `taken` holds the keys that win over its own. */
  const addEntries = (map: YAMLMap, offset: number, aliasAt?: number, taken?: Set<string>): void => {
    const names = taken ?? new Set<string>();
    for (const pair of map.items.filter((each) => !isMerge(each))) {
      const keyOffset = offsetOf(pair.key, offset);
      tree.endEntry();
      const name = nameOf(pair.key, keyOffset);
      if (taken?.has(name)) continue;
      names.add(name);
      tree.key(name, keyOffset);
      const cause = causeOfEmpty(pair, map, text);
      if (cause) tree.report(keyOffset, cause, "warning");
      walk(pair.value, keyOffset, aliasAt);
    }
    for (const { key, value } of map.items.filter(isMerge)) {
      const mergeAt = offsetOf(key, offset);
      tree.endEntry();
      const merged = resolved(value, mergeAt);
      for (const item of isSeq(merged) ? merged.items : [merged]) {
        const source = resolved(item, mergeAt);
        if (!isMap(source)) return tree.refuse(mergeAt, say("yaml_merge"));
        for (const counted of [source, ...source.items.map((pair) => pair.key)]) countRepeated(counted, mergeAt);
        addEntries(source, mergeAt, aliasAt ?? mergeAt, names);
      }
    }
  };

  const walk = (node: unknown, near: number, aliasAt?: number): void => {
    const offset = offsetOf(node, near);
    if (aliasAt !== undefined) countRepeated(node, aliasAt);
    if (isAlias(node)) {
      walk(resolved(node, offset), offset, aliasAt ?? offset);
    } else if (isMap(node)) {
      tree.open({}, offset);
      addEntries(node, offset, aliasAt);
      tree.close();
    } else if (isSeq(node)) {
      tree.open([], offset);
      for (const item of node.items) walk(item, offset, aliasAt);
      tree.close();
    } else {
      tree.scalar(isScalar(node) ? unquoted(node, offset) : null, offset);
    }
  };

  if (root) walk(root, 0);
}

/** The places of the quoted and block texts of valid YAML, in which every space is the writer's own. */
function literalRanges(text: string): [number, number][] {
  const { contents, errors } = parseDocument(text, OPTIONS);
  const ranges: [number, number][] = [];
  visit(errors.length === 0 ? contents : null, {
    Scalar(_, { type, range }) {
      if (type !== "PLAIN" && range) ranges.push([range[0], range[1]]);
    },
  });
  return ranges;
}

/** Text pasted from a page has no-break spaces in its indentation, after its keys and around its punctuation. */
function withPlainSpaces(text: string): string {
  const plain = (part: string): string => part.replaceAll("\u00a0", " ");
  const mended = text.replace(/^([ \u00a0-]*(?:[\w.]+:[ \u00a0]+)?)(.*)/gm, (line, start: string, rest: string) =>
    start.includes("\u00a0") ? plain(start) + rest.replace(/(?<=[{[,:])\u00a0|\u00a0(?=[}\]#])/g, " ") : line,
  );
  if (mended === text) return text;
  let joined = "";
  for (const [from, to] of literalRanges(text)) joined += mended.slice(joined.length, from) + text.slice(from, to);
  return joined + mended.slice(joined.length);
}

export function parseYaml(text: string, tree: TreeBuilder): void {
  if (text.length > MAX_CHARACTERS) tree.refuse(0, say("yaml_too_long", { limit: MAX_CHARACTERS }));
  try {
    const plain = withPlainSpaces(text);
    const { contents, errors, warnings } = parseDocument(plain, OPTIONS);
    const fault = errors[0] ?? warnings.find(({ code }) => code === "TAG_RESOLVE_FAILED");
    if (fault) tree.refuse(fault.pos[0], explain(fault, plain));
    build(contents, plain, tree);
  } catch (error) {
    // The library recurses, so extreme nesting overflows the stack before the depth limit sees it.
    if (error instanceof RangeError) tree.refuse(0, say("yaml_too_deep"));
    throw error;
  }
}
