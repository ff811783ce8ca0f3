import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { valueAt } from "../../data/lookup.ts";
import { fieldName } from "../../data/read/problem.ts";
import { LANGUAGES, type Language } from "../../data/schemas/fields.ts";
import { t } from "../../ui/i18n.ts";
import { errorsIn, slotIn, useForm, type FieldProps } from "./context.ts";
import { Faults, Help } from "./frame.tsx";
import { Strays } from "./group.tsx";

/** A text in Arabic and in English, side by side. An optional one goes when both are emptied. */
export function WordsField({ slot, shape, label, bare }: FieldProps<"words">): JSX.Element {
  const form = useForm();
  const id = useId();
  const textIn = (language: Language): string => {
    const text = valueAt(slot.value ?? slot.fallback, [language]) ?? "";
    return typeof text === "string" ? text : JSON.stringify(text);
  };
  const type = (language: Language, text: string): void => {
    const other = textIn(language === "ar" ? "en" : "ar");
    if (shape.optional && text === "" && other === "") slot.set(undefined, true);
    else slotIn(form, slot, language, slot.schema).set(text, true);
  };
  return (
    <div class="form-field wide" role="group" aria-labelledby={id} data-field={fieldName(slot.path)}>
      <div class={bare ? "visually-hidden" : "caption"}>
        <span id={id}>{label}</span>
        {shape.optional && <small>{t("studio.form.optional")}</small>}
      </div>
      <div class="words">
        {LANGUAGES.map((language) => (
          <div key={language}>
            <div class="with-unit" dir={language === "ar" ? "rtl" : "ltr"}>
              <textarea
                rows={1}
                lang={language}
                autocomplete="off"
                name={fieldName([...slot.path, language])}
                aria-label={`${label} (${t(`studio.form.in.${language}`)})`}
                aria-invalid={errorsIn(form.problems, [...slot.path, language]) > 0}
                aria-describedby={`${id}-${language}`}
                value={textIn(language)}
                onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
                onInput={({ currentTarget }) => type(language, currentTarget.value)}
              />
              <span aria-hidden="true">{language === "ar" ? "ع" : "EN"}</span>
            </div>
            <div id={`${id}-${language}`} class="under">
              <Faults path={[...slot.path, language]} />
            </div>
          </div>
        ))}
      </div>
      <Strays slot={slot} known={LANGUAGES} />
      <div class="under">
        <Faults path={slot.path} />
        {!bare && <Help about={shape.about} />}
      </div>
    </div>
  );
}
