import type { JSX } from "preact";
import { fitName } from "../../game/save/player-name.ts";
import type { SaveSummary } from "../../game/save/save-summary.ts";
import { t } from "../i18n.ts";
import { playerName, type AppModel } from "../model.ts";

const MOST_HEROES_NAMED = 8;

/** A save as its player knows it: the name, the wins, and the heroes with their levels. */
export function SaveSummaryView({
  model,
  summary,
}: {
  readonly model: AppModel;
  readonly summary: SaveSummary;
}): JSX.Element {
  const { wins, heroes, unreadableHeroes } = summary;
  const more = heroes.length - MOST_HEROES_NAMED;
  return (
    <div class="save-summary">
      <p>
        <strong>
          <bdi>{playerName(model.content, summary)}</bdi>
        </strong>
        <span>{t("saves.wins", { count: wins })}</span>
      </p>
      {heroes.length + unreadableHeroes === 0 && <small>{t("saves.noHeroes")}</small>}
      {heroes.length > 0 && (
        <ul>
          {heroes.slice(0, MOST_HEROES_NAMED).map(({ id, name, level }) => (
            <li key={id}>{t("saves.hero", { name: fitName(name), level })}</li>
          ))}
          {more > 0 && <li>{t("saves.moreHeroes", { number: more })}</li>}
        </ul>
      )}
      {unreadableHeroes > 0 && (
        <small class="caution">{t("saves.unreadableHeroes", { number: unreadableHeroes })}</small>
      )}
    </div>
  );
}
