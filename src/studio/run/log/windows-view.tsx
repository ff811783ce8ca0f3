import { ScrollText } from "lucide";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { REASONS, SIDES, type EventWindow } from "../../../sim/output.ts";
import { t } from "../../../ui/i18n.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { formatNumber } from "../../charts/numbers.ts";
import { Filters, PickFilter } from "./filter-fields.tsx";
import { filterWindows, type WindowFilter } from "./filters.ts";
import { seconds } from "../names.ts";
import { CONSTANTS, windowAt, type PackedWindows } from "./packed.ts";
import { nearestRow, VirtualTable } from "./virtual-table.tsx";

interface WindowsProps {
  readonly windows: PackedWindows;
  readonly onOpenLog: (window: number) => void;
}

function Constants({ window, onOpenLog }: { window: EventWindow } & Pick<WindowsProps, "onOpenLog">): JSX.Element {
  const { idx, t_start_s, t_end_s, reason, constants_snapshot: snapshot } = window;
  const named = (name: (typeof CONSTANTS)[number] | keyof typeof snapshot.swarm): JSX.Element => (
    <th scope="row">
      <code>{name}</code> <small>{t(`run.constant.${name}`)}</small>
    </th>
  );
  return (
    <div class="stack">
      <div>
        <h2>{t("run.windows.one", { idx })}</h2>
        <small>
          {t("run.timeline.span", { from: formatNumber(t_start_s, 3), to: seconds(t_end_s, 3) })} ·{" "}
          {t(`run.reason.${reason}`)}
        </small>
      </div>
      <table class="run-table constants">
        <thead>
          <tr>
            <th scope="col">{t("run.windows.constant")}</th>
            {SIDES.map((side) => (
              <th key={side} scope="col">
                {t(`run.side.${side}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {CONSTANTS.map((name) => (
            <tr key={name}>
              {named(name)}
              {SIDES.map((side) => (
                <td key={side}>{snapshot[side] ? formatNumber(snapshot[side][name], 4) : "–"}</td>
              ))}
            </tr>
          ))}
          {snapshot.swarm.M > 0 &&
            (["N", "M", "k_engage"] as const).map((name) => (
              <tr key={name}>
                {named(name)}
                <td>–</td>
                <td>{formatNumber(snapshot.swarm[name])}</td>
              </tr>
            ))}
        </tbody>
      </table>
      <small>{t("run.windows.about")}</small>
      <Button icon={ScrollText} onPress={() => onOpenLog(idx)}>
        {t("run.windows.openLog")}
      </Button>
    </div>
  );
}

export function WindowsView({ windows, onOpenLog }: WindowsProps): JSX.Element {
  const [filter, setFilter] = useState<WindowFilter>({});
  const [wanted, setWanted] = useState(0);
  const change = (part: WindowFilter): void => setFilter({ ...filter, ...part });
  const rows = useMemo(() => filterWindows(windows, filter), [windows, filter]);
  const selected = nearestRow(rows, wanted);
  const cellsOf = (index: number): (string | JSX.Element)[] => {
    const { t_start_s, t_end_s, reason } = windowAt(windows, index);
    const times = [t_start_s, t_end_s].map((t_s) => <bdi dir="ltr">{t_s.toFixed(3)}</bdi>);
    return [String(index), ...times, <span data-event={reason}>{t(`run.reason.${reason}`)}</span>];
  };
  return (
    <section class="card stack">
      <Filters filter={filter} onChange={change} onClear={() => setFilter({})}>
        <PickFilter
          label={t("run.windows.reason")}
          options={REASONS.map((reason) => [reason, t(`run.reason.${reason}`)] as const)}
          value={filter.reason}
          onChange={(reason) => change({ reason })}
        />
        <PickFilter
          label={t("run.windows.side")}
          options={SIDES.map((side) => [side, t(`run.side.${side}`)] as const)}
          value={filter.side}
          onChange={(side) => change({ side })}
        />
      </Filters>
      <VirtualTable
        name="windows"
        label={t("run.view.windows")}
        columns={["#", t("run.filter.from"), t("run.filter.to"), t("run.windows.reason")]}
        total={windows.start.length}
        onSelect={setWanted}
        {...{ rows, cellsOf, selected }}
      >
        {selected !== undefined && <Constants window={windowAt(windows, selected)} onOpenLog={onOpenLog} />}
      </VirtualTable>
    </section>
  );
}
