import type { JSX } from "preact";
import { resolveVariant } from "../../combat/variants.ts";
import { MODES, REGION_STATES, TIMES_OF_DAY, type Context } from "../../data/context.ts";
import { find } from "../../data/lookup.ts";
import { resolver as schema } from "../../data/schemas/variant.ts";
import { contextCalling } from "../../game/entry.ts";
import { language, t } from "../../ui/i18n.ts";
import { useForm } from "../forms/context.ts";
import { editLink, recordNameOf } from "./catalogue.ts";
import type { EditorPanelProps } from "./layouts.tsx";

const LAYERS = MODES.flatMap((mode) => [false, true].map((liberated) => ({ mode, liberated })));

/** Every context, and the bundle that the table gives it. */
export function ResolverGrid({ workspace, slot }: EditorPanelProps): JSX.Element {
  const { bundles, resolver: compiled } = workspace.content.value;
  const resolver = schema.safeParse(slot.value).data ?? compiled;
  const shipped = schema.safeParse(useForm().original).data ?? resolver;
  const reached = new Set<string>();
  const cell = (context: Context): JSX.Element => {
    const [id = "", before = ""] = [resolver, shipped].map((table) => resolveVariant(table, context).bundleId);
    reached.add(id);
    return (
      <td key={context.time_of_day}>
        <a href={editLink({ kind: "bundles", id })} style={{ "--tint": find(bundles, id)?.cues.colour }}>
          {before !== id && <del>{recordNameOf(workspace, { kind: "bundles", id: before })}</del>}
          {recordNameOf(workspace, { kind: "bundles", id })}
        </a>
      </td>
    );
  };
  const tables = LAYERS.map((layer, index) => (
    <table key={index}>
      <caption>{`${t(`gate.mode.${layer.mode}`)} · ${t(layer.liberated ? "studio.resolver.liberated" : "studio.resolver.held")}`}</caption>
      <thead>
        <tr>
          <td />
          {TIMES_OF_DAY.map((time) => (
            <th key={time} scope="col">
              {t(`gate.time_of_day.${time}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {REGION_STATES.map((region_state) => (
          <tr key={region_state}>
            <th scope="row">{t(`gate.region_state.${region_state}`)}</th>
            {TIMES_OF_DAY.map((time_of_day) => cell({ ...layer, region_state, time_of_day }))}
          </tr>
        ))}
      </tbody>
    </table>
  ));
  // The grid shows a designer's own axes only at their defaults.
  const isCalled = (id: string): boolean => contextCalling({ ...workspace.content.value, resolver }, id) !== undefined;
  const unreached = Object.keys(bundles).filter((id) => !reached.has(id) && !isCalled(id));
  const names = new Intl.ListFormat(language.value).format(
    unreached.map((id) => recordNameOf(workspace, { kind: "bundles", id })),
  );
  return (
    <section class="card stack">
      <h2>{t("studio.resolver.grid")}</h2>
      {unreached.length > 0 && <p class="note warning">{t("studio.resolver.unreached", { names })}</p>}
      <div class="resolver-grid">{tables}</div>
    </section>
  );
}
