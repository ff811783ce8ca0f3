import { Check, Download, Equal, Lightbulb, X, type IconNode } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import type { Scenario } from "../../sim/scenario.ts";
import { download } from "../../ui/download.ts";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Icon } from "../../ui/widgets/icon.tsx";
import { formatNumber } from "../charts/numbers.ts";
import { JobStatus } from "../jobs/job-status.tsx";
import type { InputOf, JobName, OutputOf } from "../jobs/jobs.ts";
import { useJob } from "../jobs/use-job.ts";
import type { PageProps } from "../shell/pages.ts";
import type { BreakEvenVerdict } from "./answers/turn.ts";
import "./parts.css";

/** A page that asks about the match-up is shown only while that is sound. */
export interface QuestionProps extends PageProps {
  readonly scenario: Scenario;
}

export const STATE_ICONS: Readonly<Record<BreakEvenVerdict["state"], IconNode>> = { win: Check, lose: X, draw: Equal };

/** A value that was tried, with all the digits that set it apart from its neighbours. */
export function formatValue(value: number): string {
  return formatNumber(value, 6);
}

export function StateBadge({ state }: Pick<BreakEvenVerdict, "state">): JSX.Element {
  return (
    <span class="state-badge" data-state={state}>
      <Icon shape={STATE_ICONS[state]} />
      {t(`trial.state.${state}`)}
    </span>
  );
}

/** What an answer means, in a plain sentence. */
export function Meaning({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <p class="meaning" role="status">
      <Icon shape={Lightbulb} />
      <span>{children}</span>
    </p>
  );
}

interface SaveProps {
  readonly name: string;
  readonly label: string;
  readonly text: () => string;
}

export function SaveButton({ name, label, text }: SaveProps): JSX.Element {
  return (
    <Button icon={Download} onPress={() => download(name, new Blob([text()]))}>
      {label}
    </Button>
  );
}

interface AnswerProps<N extends JobName> {
  readonly job: N;
  /** Memoised: the job runs whenever it is another object. */
  readonly question: InputOf<N>;
  readonly children: (answer: OutputOf<N>, asked: InputOf<N>) => ComponentChildren;
}

/** Asks the worker. The last answer stays in sight, and is marked, until the next has come. */
export function LabAnswer<N extends JobName>({ job, question, children }: AnswerProps<N>): JSX.Element {
  const runner = useJob(job, question);
  const { status, last } = runner.state.value;
  const stopped = status === "failed" || status === "cancelled";
  return (
    <>
      <JobStatus runner={runner} onAgain={() => void runner.run(question)} />
      <div class="answer stack" aria-busy={!stopped && last?.input !== question}>
        {last && !stopped && children(last.output, last.input)}
      </div>
    </>
  );
}
