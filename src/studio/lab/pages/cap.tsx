import { FilePen, RotateCcw } from "lucide";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { hashValue } from "../../../data/hash.ts";
import type { Named } from "../../../data/pack/records.ts";
import { cap as capSchema, type Cap } from "../../../data/schemas/cap.ts";
import { t } from "../../../ui/i18n.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { Toggle } from "../../../ui/widgets/fields.tsx";
import { NumberBox } from "../../run/matchup/number-box.tsx";
import { ScenarioProblems } from "../../run/matchup/problem-list.tsx";
import type { PageProps } from "../../shell/pages.ts";
import { NotKept } from "../../widgets/not-kept.tsx";
import type { CapQuestion } from "../answers/cap-patterns.ts";
import { nameAmong } from "../dials.ts";
import { LabAnswer } from "../parts.tsx";
import { CapCharts } from "./cap-charts.tsx";

const CAP_STEPS = { threshold: 50, window_s: 0.25, exponent: 0.05, floor: 0.05 } as const;
const ATTACK_STEPS = { dps: 50, hits_per_s: 0.5, cycle_s: 0.5, team: 1 } as const;

type Attack = Omit<CapQuestion, "cap">;

/** Steady damage that overfills the window by half, and cycles long enough for it to drain. */
function usualAttack({ threshold, window_s }: Cap): Attack {
  return {
    dps: Number(((1.5 * threshold) / window_s).toPrecision(2)),
    hits_per_s: 2,
    cycle_s: Math.min(30, Math.ceil(2 * window_s)),
    team: 4,
  };
}

interface BenchProps extends Pick<PageProps, "workspace"> {
  readonly id: string;
  readonly own: Cap;
}

function Bench({ workspace, id, own }: BenchProps): JSX.Element {
  const [edits, setEdits] = useState<Partial<Cap>>({});
  const [attack, setAttack] = useState(() => usualAttack(own));
  const question = useMemo(() => ({ cap: { ...own, ...edits }, ...attack }), [own, edits, attack]);
  const { cap } = question;
  const [refused, setRefused] = useState<readonly Named[]>([]);
  const keep = async (): Promise<void> => {
    const records = await workspace.keepValues([{ kind: "cards", id, path: ["cap"], value: cap }]);
    setRefused(records);
    if (records.length === 0) setEdits((latest) => (latest === edits ? {} : latest));
  };
  return (
    <div class="with-side">
      <div class="card stack">
        <div class="two-up">
          {(Object.keys(CAP_STEPS) as (keyof typeof CAP_STEPS)[]).map((field) => (
            <NumberBox
              key={field}
              label={t(`lab.cap.${field}`)}
              value={cap[field]}
              step={CAP_STEPS[field]}
              changed={cap[field] !== own[field]}
              onChange={(value) => setEdits({ ...edits, [field]: value })}
            />
          ))}
        </div>
        <Toggle label={t("lab.cap.shared")} on={cap.shared} onChange={(shared) => setEdits({ ...edits, shared })} />
        {hashValue(cap) !== hashValue(own) && (
          <div class="cluster">
            <Button icon={RotateCcw} onPress={() => setEdits({})}>
              {t("run.setup.reset")}
            </Button>
            {capSchema.safeParse(cap).success && (
              <Button icon={FilePen} onPress={() => void keep()}>
                {t("run.setup.keep")}
              </Button>
            )}
            <NotKept workspace={workspace} records={refused} />
          </div>
        )}
        <h2>{t("lab.cap.attack")}</h2>
        <div class="two-up">
          {(Object.keys(ATTACK_STEPS) as (keyof Attack)[]).map((field) => (
            <NumberBox
              key={field}
              label={t(`lab.cap.${field}`)}
              value={attack[field]}
              step={ATTACK_STEPS[field]}
              onChange={(value) => setAttack({ ...attack, [field]: value })}
            />
          ))}
        </div>
      </div>
      <div class="stack">
        <LabAnswer job="tryCap" question={question}>
          {(tried, asked) =>
            tried.ok ? <CapCharts answer={tried.value} asked={asked} /> : <ScenarioProblems problems={tried.problems} />
          }
        </LabAnswer>
      </div>
    </div>
  );
}

export function CapPage({ workspace, route }: PageProps): JSX.Element {
  const capped = Object.values(workspace.content.value.cards).filter(({ cap }) => cap);
  const card = capped.find(({ id }) => id === route.query.get("card")) ?? capped[0];
  if (!card?.cap) return <p class="note">{t("lab.cap.none")}</p>;
  return (
    <>
      <div class="lab-controls">
        <label class="captioned">
          <span>{t("lab.cap.whose")}</span>
          <select value={card.id} onChange={({ currentTarget }) => route.setQuery({ card: currentTarget.value })}>
            {capped.map((each) => (
              <option key={each.id} value={each.id}>
                {nameAmong(capped, each)}
              </option>
            ))}
          </select>
        </label>
      </div>
      <Bench key={card.id} workspace={workspace} id={card.id} own={card.cap} />
    </>
  );
}
