import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { COMMAND_LIMIT, GM_COMMANDS, runCommand, type GmAnswer } from "../../net/api/admin-gm.ts";
import { t } from "../../ui/i18n.ts";
import { TextField } from "../../ui/widgets/text-field.tsx";
import { useSubmission } from "../parts/form.tsx";
import { AdminCard, Head } from "../parts/page.tsx";
import { askRealm } from "../realm.ts";
import { answerText } from "../texts.ts";

const KEPT = 100;

const transcript = signal<readonly { readonly line: string; readonly answer: GmAnswer }[]>([]);

export function ConsolePage(): JSX.Element {
  const [line, setLine] = useState("");
  const recalled = useRef(0);
  const form = useRef<HTMLFormElement>(null);
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [transcript.value]);
  const { busy, failure, submit } = useSubmission(async () => {
    const answer = await askRealm(runCommand, { line });
    transcript.value = [...transcript.value, { line, answer }].slice(-KEPT);
    recalled.current = 0;
    // A wrong command stays, to be put right.
    if (answer.ok) setLine((typed) => (typed === line ? "" : typed));
  });
  const recall = (event: KeyboardEvent): void => {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (way === undefined) return;
    event.preventDefault();
    recalled.current = Math.max(0, Math.min(transcript.value.length, recalled.current + way));
    setLine(transcript.value[transcript.value.length - recalled.current]?.line ?? "");
  };
  const begin = (usage: string): void => {
    setLine(usage.replace(/ .*/, " "));
    form.current?.querySelector("input")?.focus();
  };
  return (
    <>
      <Head title={t("admin.nav.console")} about={t("admin.console.about")} />
      <div class="halves">
        <div class="card stack console">
          <div ref={log} role="log" aria-label={t("admin.console.log")} tabIndex={0}>
            {transcript.value.length === 0 && <p class="muted">{t("admin.console.hint")}</p>}
            {transcript.value.map((turn, index) => (
              <div key={index} class={turn.answer.ok ? "turn" : "turn wrong"}>
                <bdi>{turn.line}</bdi>
                <p>{answerText(turn.answer)}</p>
              </div>
            ))}
          </div>
          {failure}
          <form ref={form} onSubmit={submit}>
            <TextField
              dir="auto"
              required
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
              aria-label={t("admin.console.line")}
              placeholder={t("admin.console.example")}
              limit={COMMAND_LIMIT}
              value={line}
              onInput={setLine}
              onKeyDown={recall}
            />
            <button type="submit" class="button primary" aria-busy={busy}>
              {t("admin.console.run")}
            </button>
          </form>
        </div>
        <AdminCard title={t("admin.console.commands")}>
          <div class="commands">
            {GM_COMMANDS.map((name) => {
              const [usage = "", about] = answerText({ key: `gm.usage.${name}`, details: {} }).split("\n");
              return (
                <button key={name} type="button" onClick={() => begin(usage)}>
                  <strong>{usage}</strong>
                  <small>{about}</small>
                </button>
              );
            })}
          </div>
        </AdminCard>
      </div>
    </>
  );
}
