// The page that runs reference packs. Start here.
import { FolderOpen, Play, Swords, Undo2 } from "lucide";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { MAX_BYTES } from "../../data/read/decode.ts";
import type { Source } from "../../data/read/document.ts";
import { inLanguage, language, t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Icon } from "../../ui/widgets/icon.tsx";
import { LabAnswer, Meaning, SaveButton, STATE_ICONS } from "../lab/parts.tsx";
import { matchup, matchupOf } from "../run/matchup/matchup.ts";
import { ScenarioProblems } from "../run/matchup/problem-list.tsx";
import type { PageProps } from "../shell/pages.ts";
import type { StudioRoute } from "../shell/route.ts";
import "./reference.css";
import type { PackRun } from "./run-pack.ts";

/** One byte past the limit is enough for the reader to refuse the file. */
async function sourceOf(file: File): Promise<Source> {
  return { file: file.name, data: new Uint8Array(await file.slice(0, MAX_BYTES + 1).arrayBuffer()) };
}

function Mark({ passed }: { readonly passed: boolean }): JSX.Element {
  const state = passed ? "win" : "lose";
  return (
    <span class="state-badge" data-state={state}>
      <Icon shape={STATE_ICONS[state]} />
      {t(passed ? "lab.tests.pass" : "lab.tests.fail")}
    </span>
  );
}

function Test({ test, route }: { readonly test: PackRun["tests"][number]; readonly route: StudioRoute }): JSX.Element {
  const { id, title, passed, checks, scenario } = test;
  const open = (): void => {
    matchup.value = matchupOf(scenario);
    route.go(["run"]);
  };
  return (
    <details class="card test" open={!passed} data-passed={passed}>
      <summary>
        <Mark passed={passed} />
        <code>{id}</code>
        <span class="test-title">{title && inLanguage(title)}</span>
        <small dir="ltr">{`${checks.filter((check) => check.passed).length} / ${checks.length}`}</small>
      </summary>
      <div class="stack">
        <table class="figures-table">
          <thead>
            <tr>
              {(["check", "expected", "actual", "verdict"] as const).map((column) => (
                <th key={column} scope="col">
                  {t(`lab.tests.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {checks.map((check, index) => (
              <tr key={index} data-passed={check.passed}>
                <th scope="row">
                  <code>{check.name}</code>
                </th>
                <td>
                  <code>{check.expected}</code>
                </td>
                <td>
                  <code title={String(check.actual)}>
                    {String(
                      typeof check.actual === "number" && check.passed ? Number(check.actual.toFixed(6)) : check.actual,
                    )}
                  </code>
                </td>
                <td>
                  <Mark passed={check.passed} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        <div class="cluster">
          <Button icon={Swords} onPress={open}>
            {t("lab.point.open")}
          </Button>
        </div>
      </div>
    </details>
  );
}

function Results({
  run: { tests, reports },
  route,
}: {
  readonly run: PackRun;
  readonly route: StudioRoute;
}): JSX.Element {
  const failed = tests.filter(({ passed }) => !passed);
  const counts = { passed: tests.length - failed.length, all: tests.length };
  return (
    <>
      <Meaning>{t(failed.length === 0 ? "lab.tests.allPass" : "lab.tests.someFail", counts)}</Meaning>
      <div class="cluster" role="group" aria-label={t("lab.tests.export")}>
        <SaveButton name="reference-tests.json" label="JSON" text={() => reports.json} />
        <SaveButton name="reference-tests.csv" label="CSV" text={() => reports.csv} />
        <SaveButton name="reference-tests.txt" label={t("lab.tests.text")} text={() => reports[language.value]} />
      </div>
      <div class="tests">
        {[...failed, ...tests.filter(({ passed }) => passed)].map((test) => (
          <Test key={test.id} test={test} route={route} />
        ))}
      </div>
    </>
  );
}

export function ReferencePage({ workspace, route }: PageProps): JSX.Element {
  const { cards, configs } = workspace.content.value;
  const [files, setFiles] = useState<readonly Source[]>([]);
  const [unread, setUnread] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const question = useMemo(() => ({ files, content: { cards, configs } }), [files, cards, configs]);
  const take = async (input: HTMLInputElement): Promise<void> => {
    const read = await Promise.all(Array.from(input.files ?? [], sourceOf)).catch(() => undefined);
    // So that the same file can be opened again once it is mended.
    input.value = "";
    setUnread(!read);
    if (read?.length) setFiles(read);
  };
  return (
    <div class="page reference">
      <header class="page-head">
        <h1>{t("lab.tests.title")}</h1>
        <p>
          {files.length > 0
            ? t("lab.tests.own", { files: files.map(({ file }) => file).join(" + ") })
            : t("lab.tests.builtIn")}
        </p>
      </header>
      <div class="cluster">
        <Button kind="primary" icon={Play} onPress={() => setFiles([...files])}>
          {t("lab.tests.run")}
        </Button>
        <Button icon={FolderOpen} onPress={() => picker.current?.click()}>
          {t("lab.tests.open")}
        </Button>
        {files.length > 0 && (
          <Button icon={Undo2} onPress={() => setFiles([])}>
            {t("lab.tests.back")}
          </Button>
        )}
        <input ref={picker} type="file" multiple hidden onChange={({ currentTarget }) => void take(currentTarget)} />
      </div>
      {unread && (
        <p class="note error" role="alert">
          {t("lab.tests.unread")}
        </p>
      )}
      <LabAnswer job="runPack" question={question}>
        {(run) => (
          <>
            <ScenarioProblems problems={run.problems} located />
            {run.ok && <Results run={run.value} route={route} />}
          </>
        )}
      </LabAnswer>
    </div>
  );
}
