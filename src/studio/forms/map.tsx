import { Plus, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isHolder } from "../../data/lookup.ts";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { blankOf } from "./blank.ts";
import { slotIn, useForm, type FieldProps } from "./context.ts";
import { Section } from "./group.tsx";
import { optionName } from "./labels.ts";

/** Entries under keys of the designer's own. The `hidden` ones have their fields elsewhere. */
export function MapField({
  hidden = [],
  ...props
}: FieldProps<"map"> & { readonly hidden?: readonly string[] }): JSX.Element {
  const { slot, shape } = props;
  const form = useForm();
  const [name, setName] = useState("");
  const keys = isHolder(slot.value) ? Object.keys(slot.value) : [];
  const add = (): void => {
    const key = name.trim();
    if (key === "" || key === "__proto__" || keys.includes(key)) return;
    slotIn(form, slot, key, shape.item).set(blankOf(shape.item, [...slot.path, key], form));
    setName("");
  };
  return (
    <Section {...props}>
      {keys
        .filter((key) => !hidden.includes(key))
        .map((key) => {
          const entry = slotIn(form, slot, key, shape.item);
          return (
            <div key={key} class="map-entry">
              <form.Field slot={entry} label={optionName(slot.path, key)} />
              <Button
                kind="quiet"
                icon={Trash2}
                label={t("studio.form.removePart", { label: key })}
                onPress={() => entry.set(undefined)}
              />
            </div>
          );
        })}
      <div class="map-entry new">
        <input
          type="text"
          dir="auto"
          aria-label={t("studio.form.newKey")}
          placeholder={t("studio.form.newKey")}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && add()}
        />
        <Button icon={Plus} label={t("studio.form.addPart", { label: t("studio.form.newKey") })} onPress={add} />
      </div>
    </Section>
  );
}
