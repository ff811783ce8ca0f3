import { ClipboardCopy, Download, Link, Package } from "lucide";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../../../sim/errors.ts";
import type { Result } from "../../../sim/output.ts";
import type { Scenario } from "../../../sim/scenario.ts";
import { download } from "../../../ui/download.ts";
import { inLanguage, t } from "../../../ui/i18n.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { JobStatus } from "../../jobs/job-status.tsx";
import { useJob } from "../../jobs/use-job.ts";
import { linkTo } from "../../shell/route.ts";
import { packLink } from "../matchup/link.ts";

const PACKAGE = "run_package.zip";
const FILES = ["result.json", "result.csv", "windows.csv", "log.csv", "scenario_snapshot.json"];

type Shared = { readonly text: string; readonly copied: boolean } | Refusal;

/** The exports, the link and the result as text. */
export function ShareBar({ scenario, result }: { readonly scenario: Scenario; readonly result: Result }): JSX.Element {
  const runner = useJob("exports");
  const [listed, setListed] = useState(false);
  const [shared, setShared] = useState<Shared | null>(null);
  useEffect(() => setShared(null), [scenario]);
  const save = async (name: string): Promise<void> => {
    const { last } = runner.state.value;
    const bytes = (last?.input === scenario ? last.output : await runner.run(scenario))?.[name];
    if (bytes) download(name, new Blob([bytes as Uint8Array<ArrayBuffer>]));
  };
  const copy = async (text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setShared({ text, copied: true });
    } catch {
      setShared({ text, copied: false });
    }
  };
  const copyLink = async (): Promise<void> => {
    try {
      await copy(new URL(linkTo(["run"], { scenario: await packLink(scenario) }), location.href).href);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setShared(error);
    }
  };
  return (
    <div class="stack share-bar">
      <div class="cluster">
        <Button icon={Link} onPress={() => void copyLink()}>
          {t("run.share.link")}
        </Button>
        <Button icon={Package} onPress={() => void save(PACKAGE)}>
          {t("run.share.package")}
        </Button>
        <button type="button" class="button plain" aria-expanded={listed} onClick={() => setListed(!listed)}>
          {t("run.share.files")}
        </button>
      </div>
      {listed && (
        <div class="cluster">
          {FILES.map((name) => (
            <Button key={name} icon={Download} onPress={() => void save(name)}>
              <code>{name}</code>
            </Button>
          ))}
          <Button icon={ClipboardCopy} onPress={() => void copy(JSON.stringify(result))}>
            {t("run.share.copy")}
          </Button>
        </div>
      )}
      <JobStatus runner={runner} />
      {shared instanceof Refusal ? (
        <p class="note error" role="alert">
          {inLanguage(shared.text)}
        </p>
      ) : (
        shared && (
          <label class="captioned">
            <span role="status">{t(shared.copied ? "run.share.copied" : "run.share.byHand")}</span>
            <input
              type="text"
              dir="ltr"
              readOnly
              value={shared.text}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          </label>
        )
      )}
    </div>
  );
}
