import type { ComponentChildren, JSX } from "preact";
import type { Working } from "../../../sim/explain/hit.ts";
import type { Cause, Term, TermName } from "../../../sim/explain/terms.ts";
import type { HitPayload } from "../../../sim/output.ts";
import { t } from "../../../ui/i18n.ts";
import { formatNumber } from "../../charts/numbers.ts";
import { changeText, signed, sourceName, unitName, type SolvedBattle } from "../names.ts";

function shown(value: number): string {
  return formatNumber(value, Math.abs(value) < 10 ? 4 : 2);
}

interface StepProps {
  /** Its name in the log, if it has one there. */
  readonly symbol?: string;
  readonly about: string;
  readonly sum?: string;
  readonly value: number;
  /** Of the attack at its largest, for a step whose value is damage a second. */
  readonly share?: number;
  readonly children?: ComponentChildren;
}

function Step({ symbol, about, sum, value, share, children }: StepProps): JSX.Element {
  return (
    <li class={share === undefined ? "" : "flow"} style={{ "--share": share || 0 }} data-step={symbol}>
      <span>
        {symbol && <code>{symbol}</code>} {about}
      </span>
      <strong>{shown(value)}</strong>
      {sum && <bdi dir="ltr">{sum}</bdi>}
      {children}
    </li>
  );
}

function CauseLine({
  battle,
  cause,
  term,
  dpsFinal,
}: {
  battle: SolvedBattle;
  cause: Cause;
  term: TermName;
  dpsFinal: number;
}): JSX.Element {
  const { casterId, copies, after, dpsWithout } = cause;
  const what = sourceName(cause);
  const named = casterId === null ? what : t("run.owned", { what, owner: unitName(battle, casterId) });
  return (
    <li>
      <b>{copies > 1 ? t("run.hit.copies", { name: named, copies }) : named}</b>
      <span>
        {t(`run.term.${term}`)} <bdi dir="ltr">{`${changeText(cause)} → ${shown(after)}`}</bdi> ·{" "}
        {t("run.hit.worth", { amount: signed(dpsFinal - dpsWithout) })}
      </span>
    </li>
  );
}

interface HitWorkingProps {
  readonly battle: SolvedBattle;
  readonly hit: HitPayload;
  readonly working: Working;
  /** Of the hit's window. */
  readonly lengthS: number;
}

/** From ATK to the health that was lost. Every figure is the simulator's: the sums beside them are only text. */
export function HitWorking({ battle, hit, working, lengthS }: HitWorkingProps): JSX.Element {
  const { terms, K, HPS, defEff, m, fHit, dpsRaw, dpsFinal, after } = working;
  const { aoe, ledger, damage, hp_after, damage_type } = hit;
  const { atk, def, penetration, aim, eva, rate } = terms;
  const largest = Math.max(atk.value, after.rate);
  const flow = (value: number): Pick<StepProps, "value" | "share"> => ({ value, share: value / largest });
  const causes = (...names: TermName[]): JSX.Element => (
    <ul class="causes">
      {names.flatMap((term) =>
        terms[term].causes.map((cause, index) => (
          <CauseLine key={`${term}${index}`} {...{ battle, cause, term, dpsFinal }} />
        )),
      )}
    </ul>
  );
  const fromCard = ({ base, causes: { length } }: Term, about: string): string =>
    length > 0 ? t("run.hit.fromCard", { about, value: shown(base) }) : about;
  const cut = (term: "resist" | "passive" | "mitigate", before: number, value: number): JSX.Element | false =>
    (terms[term].value !== 0 || terms[term].causes.length > 0) && (
      <Step
        about={term === "resist" ? t(`run.resist.${damage_type ?? "physical"}`) : t(`run.term.${term}`)}
        sum={`${shown(before)} × (1 − ${shown(terms[term].value)})`}
        {...flow(value)}
      >
        {causes(term)}
      </Step>
    );
  const pierced = penetration.value > 0 ? ` × (1 − ${shown(penetration.value)})` : "";
  const perVictim = shown(aoe?.d_per ?? dpsFinal);
  return (
    <ol class="working">
      <Step symbol="ATK" about={fromCard(atk, t("run.constant.ATK"))} {...flow(atk.value)}>
        {causes("atk")}
      </Step>
      <Step
        symbol="DEF_eff"
        about={fromCard(def, t("run.constant.DEF_eff"))}
        sum={`${shown(K)} × ln(1 + ${shown(def.value)} / ${shown(K)})${pierced}`}
        value={defEff}
      >
        {causes("def", "penetration")}
      </Step>
      <Step
        symbol="m"
        about={t("run.constant.m")}
        sum={`${shown(atk.value)} / (${shown(atk.value)} + ${shown(defEff)})`}
        value={m}
      />
      <Step symbol="DPS_raw" about={t("run.hit.raw")} sum={`${shown(atk.value)} × ${shown(m)}`} {...flow(dpsRaw)} />
      {(rate.value !== 1 || rate.causes.length > 0) && (
        <Step about={t("run.term.rate")} sum={`${shown(dpsRaw)} × ${shown(rate.value)}`} {...flow(after.rate)}>
          {causes("rate")}
        </Step>
      )}
      <Step
        symbol="F_hit"
        about={t("run.constant.F_hit")}
        sum={`${shown(aim.value)} × (1 − ${shown(eva.value)})`}
        value={fHit}
      >
        {causes("aim", "eva")}
      </Step>
      <Step about={t("run.hit.aimed")} sum={`${shown(after.rate)} × ${shown(fHit)}`} {...flow(after.fHit)} />
      {cut("resist", after.fHit, after.resist)}
      {cut("passive", after.resist, after.passive)}
      {cut("mitigate", after.passive, dpsFinal)}
      <Step symbol="DPS_final" about={t("run.hit.final")} {...flow(dpsFinal)} />
      {aoe && (
        <Step
          symbol="d_per"
          about={t("run.hit.area")}
          sum={`${shown(dpsFinal)} / ${aoe.k_engage}`}
          {...flow(aoe.d_per)}
        />
      )}
      {ledger && <Step about={t("run.hit.one")} sum={`${perVictim} / ${shown(HPS)}`} value={ledger.rawDamage} />}
      {ledger && ledger.threshold !== null && (
        <Step
          about={t("run.hit.cap", { pressure: shown(ledger.recentSample), threshold: shown(ledger.threshold) })}
          sum={`${shown(ledger.rawDamage)} × ${shown(ledger.multiplier)}`}
          value={ledger.appliedDamage}
        />
      )}
      <Step
        symbol="damage"
        about={t(ledger ? "run.hit.taken" : "run.hit.overWindow", { hp: shown(hp_after) })}
        sum={ledger ? "" : `${perVictim} × ${shown(lengthS)}`}
        value={damage}
      />
    </ol>
  );
}
