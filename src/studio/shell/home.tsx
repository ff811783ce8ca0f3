import { Pencil } from "lucide";
import type { JSX } from "preact";
import { isTable, keyOf } from "../../data/pack/records.ts";
import { inLanguage, t } from "../../ui/i18n.ts";
import { Icon } from "../../ui/widgets/icon.tsx";
import { editLink, editPath, KIND_GROUPS, recordNameOf, sheetsOf } from "../editors/catalogue.ts";
import { Marks, marksOf } from "../editors/marks.tsx";
import { kindName } from "../forms/labels.ts";
import "./home.css";
import type { PageProps } from "./pages.ts";
import { linkTo } from "./route.ts";

const STEPS = ["edit", "run", "lab", "drafts"] as const;
const MOST_DRAFTS = 8;

export function HomePage({ workspace }: PageProps): JSX.Element {
  const drafts = [...workspace.changes.value.values()].slice(-MOST_DRAFTS);
  // A fully described monster with an ability shows a newcomer the most.
  const example = Object.values(workspace.content.value.cards).find(
    ({ type, rank, abilities, meta }) => type === "monster" && rank && meta && abilities.length > 0,
  );
  return (
    <div class="page home">
      <header class="welcome">
        <h1>{t("studio.home.headline")}</h1>
        <p>{t("studio.home.lead")}</p>
        <a
          class="button primary"
          href={example ? linkTo(editPath({ kind: "cards", id: example.id }), { tab: "stats" }) : linkTo(["edit"])}
        >
          <Icon shape={Pencil} />
          {example ? t("studio.home.start", { name: inLanguage(example.name) }) : t("studio.home.open")}
        </a>
      </header>
      {drafts.length > 0 && (
        <section class="stack">
          <h2>{t("studio.home.resume")}</h2>
          <div class="cluster">
            {drafts.map((draft) => (
              <a key={keyOf(draft)} class="button" href={editLink(draft)}>
                <bdi>{recordNameOf(workspace, draft)}</bdi>
                <Marks marks={marksOf(workspace, draft)} />
              </a>
            ))}
          </div>
        </section>
      )}
      <ol class="home-steps" aria-label={t("studio.home.steps.label")}>
        {STEPS.map((step, index) => (
          <li key={step}>
            <a class="card" href={linkTo([step])}>
              <b aria-hidden="true">{index + 1}</b>
              <h2>{t(`studio.home.steps.${step}.title`)}</h2>
              <p>{t(`studio.home.steps.${step}.text`)}</p>
            </a>
          </li>
        ))}
      </ol>
      <section class="stack">
        <h2>{t("studio.home.content")}</h2>
        <div class="cluster">
          {KIND_GROUPS.flatMap(([, kinds]) => kinds).map((kind) => (
            <a key={kind} class="button" href={linkTo(["edit", kind])}>
              {kindName(kind)}
              {!isTable(kind) && <small>{sheetsOf(workspace, kind).length}</small>}
            </a>
          ))}
        </div>
      </section>
    </div>
  );
}
