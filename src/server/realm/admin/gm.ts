import arabic from "../../../data/locales/gm.ar.json" with { type: "json" };
import { GM_COMMANDS, type GmAnswer, type GmCommand } from "../../../net/api/admin-gm.ts";
import { Refused, type Details } from "../../../net/api/endpoint.ts";
import { foldName } from "../../../net/api/names.ts";
import type { Once } from "../accounts/once.ts";
import type { Realm } from "../realm.ts";
import { wordsOf } from "./command-line.ts";
import { onDuty, type StaffActor } from "./duty.ts";
import { COMMANDS } from "./gm-commands.ts";

/** By its English name, or by the first word of its Arabic form. */
function commandCalled(word: string): GmCommand | undefined {
  const keyOf = (form: string): string => foldName(form.replace(/^\/| .*/g, ""));
  return GM_COMMANDS.find((name) => [name, arabic.gm.forms[name]].map(keyOf).includes(keyOf(word)));
}

function wrong(key: GmAnswer["key"], details: Details = {}): GmAnswer {
  return { ok: false, key, details };
}

/** One line from chat or from the panel's console, with or without its `/`. A no is an answer too. */
export async function runGmCommand(realm: Realm, account: StaffActor, line: string, once?: Once): Promise<GmAnswer> {
  if (account.role === "player") return wrong("gm.refusals.not_staff");
  const [first, ...words] = wordsOf(line);
  const name = first ? commandCalled(first.text) : "help";
  if (name === undefined) return wrong("gm.unknown", { word: first?.text ?? "" });
  if (name === "help") {
    const topic = commandCalled(words[0]?.text ?? "");
    return { ok: true, key: topic ? `gm.usage.${topic}` : "gm.help", details: {} };
  }
  const deed = COMMANDS[name](words);
  if (!deed) return wrong(`gm.usage.${name}`);
  try {
    return await onDuty(realm, account, (duty) => deed(duty, realm.content), once);
  } catch (error) {
    if (error instanceof Refused) return wrong(`gm.refusals.${error.reason}`, error.details);
    throw error;
  }
}
