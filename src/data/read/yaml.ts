import { isAlias, isMap, isScalar, isSeq, parseDocument, visit, type Alias, type Node, type YAMLError } from "yaml";
import type { Text } from "../schemas/fields.ts";
import { say } from "./messages.ts";
import type { TreeBuilder } from "./tree.ts";

/** How many values a file's aliases may repeat between them: a few lines can otherwise stand for billions. */
const MAX_REPEATED = 100_000;
/** The library needs a kilobyte of memory for a character at worst, which JSON's limit would make gigabytes. */
const MAX_CHARACTERS = 500_000;

function explain({ code }: YAMLError): Text {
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

function build(root: Node | null, tree: TreeBuilder): void {
  const targets = aliasTargets(root);
  let repeated = 0;

  // YAML takes curly quotes as part of the text, which is never what was meant.
  const unquoted = (node: Node, offset: number): unknown => {
    if (!isScalar(node)) return tree.refuse(offset, say("yaml_layout"));
    const { value, type } = node;
    if (typeof value === "object" && value !== null) return tree.refuse(offset, say("yaml_tag"));
    if (type !== "PLAIN" || typeof value !== "string" || !/^[“”‘][^“”]*[“”’]$/.test(value)) return value;
    tree.report(offset, say("curly_quotes"));
    return value.slice(1, -1);
  };

  const walk = (node: unknown, near: number, aliasAt?: number): void => {
    const offset = offsetOf(node, near);
    if (aliasAt !== undefined) {
      repeated += isScalar(node) && typeof node.value === "string" ? 1 + node.value.length / 50 : 1;
      if (repeated > MAX_REPEATED) tree.refuse(aliasAt, say("yaml_aliases", { limit: MAX_REPEATED }));
    }
    if (isAlias(node)) {
      const target = targets.get(node) ?? tree.refuse(offset, say("yaml_anchor", { name: node.source }));
      walk(target, offset, aliasAt ?? offset);
    } else if (isMap(node)) {
      tree.open({}, offset);
      for (const { key, value } of node.items) {
        const keyOffset = offsetOf(key, offset);
        tree.key(String(unquoted(key as Node, keyOffset)), keyOffset);
        walk(value, keyOffset, aliasAt);
      }
      tree.close();
    } else if (isSeq(node)) {
      tree.open([], offset);
      for (const item of node.items) walk(item, offset, aliasAt);
      tree.close();
    } else {
      tree.scalar(node ? unquoted(node as Node, offset) : null, offset);
    }
  };

  if (root) walk(root, 0);
}

/** Text pasted from a page has no-break spaces in its indentation, after its keys and around its punctuation. */
function withPlainSpaces(text: string): string {
  const plain = (part: string): string => part.replaceAll("\u00a0", " ");
  return text.replace(/^([ \u00a0-]*(?:[\w.]+:[ \u00a0]+)?)(.*)/gm, (line, start: string, rest: string) =>
    start.includes("\u00a0") ? plain(start) + rest.replace(/(?<=[{[,:])\u00a0|\u00a0(?=[}\]#])/g, " ") : line,
  );
}

export function parseYaml(text: string, tree: TreeBuilder): void {
  if (text.length > MAX_CHARACTERS) tree.refuse(0, say("yaml_too_long", { limit: MAX_CHARACTERS }));
  try {
    // The core schema keeps `no` and `12:30` as text, whatever version the file declares.
    const options = { schema: "core", resolveKnownTags: false, uniqueKeys: false, prettyErrors: false };
    const { contents, errors, warnings } = parseDocument(withPlainSpaces(text), options);
    const fault = errors[0] ?? warnings.find(({ code }) => code === "TAG_RESOLVE_FAILED");
    if (fault) tree.refuse(fault.pos[0], explain(fault));
    build(contents, tree);
  } catch (error) {
    // The library recurses, so extreme nesting overflows the stack before the depth limit sees it.
    if (error instanceof RangeError) tree.refuse(0, say("yaml_too_deep"));
    throw error;
  }
}
