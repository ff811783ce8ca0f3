// The page on which records are edited, as forms or as text. Start here; layouts.tsx says what each kind of record
// shows.
import { ChevronLeft } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isTable } from "../../data/pack/records.ts";
import { t } from "../../ui/i18n.ts";
import { Icon } from "../../ui/widgets/icon.tsx";
import "../forms/forms.css";
import { kindName } from "../forms/labels.ts";
import type { PageProps } from "../shell/pages.ts";
import { linkTo } from "../shell/route.ts";
import { useHistoryKeys } from "../shell/history-keys.ts";
import { KIND_GROUPS, schemaOf, sheetsOf } from "./catalogue.ts";
import "./editors.css";
import { RecordEditor } from "./record-editor.tsx";
import { RecordList } from "./record-list.tsx";

function Kinds({ workspace, route, kind }: PageProps & { readonly kind: string }): JSX.Element {
  const drafted = new Set(Array.from(workspace.changes.value.values(), (change) => change.kind));
  return (
    <nav class="kinds" aria-label={t("studio.kinds.label")}>
      <select
        aria-label={t("studio.kinds.label")}
        value={kind}
        onChange={({ currentTarget }) => route.go(["edit", currentTarget.value])}
      >
        {KIND_GROUPS.map(([group, kinds]) => (
          <optgroup key={group} label={t(`studio.kinds.${group}`)}>
            {kinds.map((one) => (
              <option key={one} value={one}>
                {kindName(one)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      {KIND_GROUPS.map(([group, kinds]) => (
        <div key={group} class="kind-group">
          <small>{t(`studio.kinds.${group}`)}</small>
          {kinds.map((one) => (
            <a key={one} href={linkTo(["edit", one])} aria-current={one === kind ? "true" : undefined}>
              <span>{kindName(one)}</span>
              {drafted.has(one) && <i class="drafted-dot" role="img" aria-label={t("studio.marks.changed")} />}
              {!isTable(one) && <small>{sheetsOf(workspace, one).length}</small>}
            </a>
          ))}
        </div>
      ))}
    </nav>
  );
}

/** `#/edit/KIND/ID` */
export function EditPage(props: PageProps): JSX.Element {
  const [, asked = "", chosen] = props.route.path;
  const kind = schemaOf(asked) ? asked : "cards";
  const id = isTable(kind) ? kind : chosen;
  const listed = !isTable(kind);
  useHistoryKeys(props.workspace);
  useLayoutEffect(() => document.querySelector("main")?.scrollTo(0, 0), [kind, id]);
  return (
    <div class={`workbench${id === undefined ? "" : " editing"}${listed ? "" : " unlisted"}`}>
      <Kinds {...props} kind={kind} />
      {listed && <RecordList key={kind} {...props} kind={kind} chosen={id} />}
      {id === undefined ? (
        <p class="nothing-open">{t("studio.list.choose")}</p>
      ) : (
        <div class="record" key={`${kind}/${id}`}>
          {listed && (
            <a class="back" href={linkTo(["edit", kind])}>
              <Icon shape={ChevronLeft} />
              {kindName(kind)}
            </a>
          )}
          <RecordEditor {...props} record={{ kind, id }} />
        </div>
      )}
    </div>
  );
}
