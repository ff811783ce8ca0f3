import { Play, Square } from "lucide";
import type { JSX } from "preact";
import { formatPercent } from "../../ui/format.ts";
import { inLanguage, t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { useEffect, useState } from "preact/hooks";
import type { JobName } from "./jobs.ts";
import type { JobRunner } from "./runner.ts";
import "./job-status.css";

/** A job that ends sooner shows nothing, so that typing does not make the page flicker. */
const QUIET_MS = 250;

interface JobStatusProps<N extends JobName> {
  readonly runner: JobRunner<N>;
  /** Offered after a cancel. */
  readonly onAgain?: () => void;
}

/** The progress of a long job with a button that cancels it, or why it failed. */
export function JobStatus<N extends JobName>({ runner, onAgain }: JobStatusProps<N>): JSX.Element | null {
  const { status, share, cause } = runner.state.value;
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = status === "running" ? setTimeout(setSlow, QUIET_MS, true) : undefined;
    return () => clearTimeout(timer);
  }, [status]);
  if (status === "failed" && cause) {
    return (
      <p class="job-status caution" role="alert">
        {inLanguage(cause)}
      </p>
    );
  }
  if (status === "cancelled") {
    return (
      <div class="job-status">
        <span role="status">{t("run.job.cancelled")}</span>
        {onAgain && (
          <Button icon={Play} onPress={onAgain}>
            {t("run.job.again")}
          </Button>
        )}
      </div>
    );
  }
  if (status !== "running" || !slow) return null;
  return (
    <div class="job-status">
      <progress value={share} aria-label={t("run.job.working")} />
      <bdi>{formatPercent(share)}</bdi>
      <Button icon={Square} onPress={() => runner.cancel()}>
        {t("run.job.cancel")}
      </Button>
    </div>
  );
}
