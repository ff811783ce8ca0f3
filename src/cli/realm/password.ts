import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import type { Text } from "../../data/schemas/fields.ts";
import { Refusal } from "../../sim/errors.ts";
import type { Terminal } from "../terminal.ts";

/** Typed twice and unseen at a terminal; otherwise the first line of stdin. */
export async function askPassword({ streams, language }: Terminal): Promise<string> {
  const isTyped = "isTTY" in streams.stdin && streams.stdin.isTTY === true;
  const unseen = new Writable({ write: (_, __, done) => done() });
  const reader = createInterface({ input: streams.stdin, output: unseen, terminal: isTyped, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();
  async function ask(prompt: Text): Promise<string> {
    if (isTyped) streams.stderr.write(`${prompt[language]} `);
    const line = await lines.next();
    if (isTyped) streams.stderr.write("\n");
    if (!line.done) return line.value;
    throw new Refusal({ ar: "لم تُعطَ كلمة مرور، فلم يتغيّر شيء.", en: "No password was given, so nothing was changed." });
  }

  try {
    const password = await ask({ ar: "كلمة المرور الجديدة:", en: "New password:" });
    if (!isTyped || password === (await ask({ ar: "أعد كتابتها:", en: "Once more:" }))) return password;
    throw new Refusal({ ar: "كلمتا المرور مختلفتان، فلم يتغيّر شيء.", en: "The two differ, so nothing was changed." });
  } finally {
    reader.close();
  }
}
