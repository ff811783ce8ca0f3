import { Pencil, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { effect, type Effect } from "../../data/schemas/effect.ts";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Icon } from "../../ui/widgets/icon.tsx";
import { formatNumber } from "../charts/numbers.ts";
import { ErrorCount } from "../widgets/message.tsx";
import { Modal } from "../widgets/modal.tsx";
import { errorsIn, liesIn, slotIn, useForm, type FieldProps } from "./context.ts";
import { Section } from "./group.tsx";
import { optionName } from "./labels.ts";
import { AddButton, append, itemsOf } from "./list.tsx";

type StatChange = Pick<Effect, "op" | "affects" | "value"> & { readonly target: string };

/** `Enemy: Evasion −0.06` */
export function describeChange({ target, op, affects, value }: StatChange): string {
  const number = formatNumber(value, 4);
  const amounts = { set: `= ${number}`, add: value < 0 ? number : `+${number}`, mul: `×${number}` };
  const isShare = op === "mitigate" || op === "penetrate_def";
  return t("studio.effect.change", {
    target: optionName(["target"], target),
    what: isShare ? optionName(["op"], op) : optionName(["affects"], affects ?? ""),
    amount: isShare ? `${formatNumber(value * 100)}%` : amounts[op],
  });
}

function describe(written: unknown): string {
  const { data } = effect.safeParse(written);
  if (!data) return t("studio.effect.unfinished");
  const { start_s: start, duration_s: duration } = data.window;
  return `${describeChange(data)} · ${t(start > 0 ? "studio.effect.later" : "studio.effect.atOnce", { start, duration })}`;
}

/** An ability's effects, each as a sentence that opens its dialog. */
export function EffectsField(props: FieldProps<"list">): JSX.Element {
  const { slot, shape, label } = props;
  const form = useForm();
  const items = itemsOf(slot).map((_, index) => slotIn(form, slot, index, shape.item));
  const [open, setOpen] = useState(-1);
  useLayoutEffect(() => {
    const sought = items.findIndex(({ path }) => form.sought && liesIn(form.sought.field, path));
    if (sought >= 0) setOpen(sought);
  }, [form.sought]);
  const opened = items[open];
  const close = (): void => setOpen(-1);
  return (
    <Section {...props}>
      {items.map(({ path, value }, index) => (
        <button key={index} type="button" class="effect-line" aria-haspopup="dialog" onClick={() => setOpen(index)}>
          <span>{describe(value)}</span>
          <ErrorCount count={errorsIn(form.problems, path)} />
          <Icon shape={Pencil} />
        </button>
      ))}
      <AddButton
        label={label}
        onPress={() => {
          append(form, props);
          setOpen(items.length);
        }}
      />
      {opened && (
        <Modal
          title={t("studio.effect.title", { number: open + 1 })}
          width="44rem"
          onClose={close}
          footer={
            <>
              <Button kind="primary" onPress={close}>
                {t("studio.done")}
              </Button>
              <Button
                icon={Trash2}
                onPress={() => {
                  opened.set(undefined);
                  close();
                }}
              >
                {t("studio.effect.remove")}
              </Button>
            </>
          }
        >
          <p class="note" role="status">
            {describe(opened.value)}
          </p>
          <form.Field slot={opened} label={label} bare />
        </Modal>
      )}
    </Section>
  );
}
