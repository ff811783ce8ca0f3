// The lab, which answers questions about balance by running many battles. Start here; answers/ computes and pages/
// shows.
import { ChartLine, Gauge, Grid3x3, History, Map as MapIcon, Scale, Weight, type IconNode } from "lucide";
import type { ComponentType, JSX } from "preact";
import { t } from "../../ui/i18n.ts";
import { Icon } from "../../ui/widgets/icon.tsx";
import { MatchupFold } from "../run/matchup/matchup-fold.tsx";
import { currentScenario } from "../run/matchup/matchup.ts";
import type { PageProps } from "../shell/pages.ts";
import { linkTo } from "../shell/route.ts";
import { ForecastAndOutcome } from "../trial/forecast-and-outcome.tsx";
import { PlayThis } from "../trial/play-this.tsx";
import "./lab.css";
import { BreakEvenPage } from "./pages/break-even.tsx";
import { CapPage } from "./pages/cap.tsx";
import { DuelsPage } from "./pages/duels.tsx";
import { MapPage } from "./pages/map.tsx";
import { RecordPage } from "./pages/record.tsx";
import { SweepPage } from "./pages/sweep.tsx";
import { WorthPage } from "./pages/worth.tsx";
import type { QuestionProps } from "./parts.tsx";

type Question = { readonly icon: IconNode } & (
  | { readonly name: "sweep" | "map" | "turn" | "worth"; readonly OfMatchup: ComponentType<QuestionProps> }
  | { readonly name: "duels" | "cap" | "record"; readonly Alone: ComponentType<PageProps> }
);

const QUESTIONS: readonly [Question, ...Question[]] = [
  { name: "sweep", icon: ChartLine, OfMatchup: SweepPage },
  { name: "map", icon: MapIcon, OfMatchup: MapPage },
  { name: "turn", icon: Scale, OfMatchup: BreakEvenPage },
  { name: "worth", icon: Weight, OfMatchup: WorthPage },
  { name: "duels", icon: Grid3x3, Alone: DuelsPage },
  { name: "cap", icon: Gauge, Alone: CapPage },
  { name: "record", icon: History, Alone: RecordPage },
];

function WithMatchup({ View, ...props }: PageProps & { readonly View: ComponentType<QuestionProps> }): JSX.Element {
  const { workspace } = props;
  const scenario = currentScenario(workspace.content);
  return (
    <div class="with-side">
      <MatchupFold workspace={workspace} />
      <div class="stack">
        <ForecastAndOutcome workspace={workspace} />
        {scenario.ok ? <View {...props} scenario={scenario.value} /> : <p class="note error">{t("lab.unsound")}</p>}
      </div>
    </div>
  );
}

export function LabPage(props: PageProps): JSX.Element {
  const { path, query } = props.route;
  const question = QUESTIONS.find(({ name }) => name === path[1]) ?? QUESTIONS[0];
  // The number in question goes along from the curve to the map and the break-even.
  const carried = { x: query.get("x") ?? undefined };
  return (
    <div class="page lab">
      <nav class="questions" aria-label={t("lab.questions")}>
        {QUESTIONS.map(({ name, icon }) => (
          <a
            key={name}
            href={linkTo(["lab", name], carried)}
            aria-current={name === question.name ? "page" : undefined}
          >
            <Icon shape={icon} />
            {t(`lab.${name}.tab`)}
          </a>
        ))}
      </nav>
      <h1>{t(`lab.${question.name}.question`)}</h1>
      {"Alone" in question ? <question.Alone {...props} /> : <WithMatchup {...props} View={question.OfMatchup} />}
      {"OfMatchup" in question && <PlayThis workspace={props.workspace} />}
    </div>
  );
}
