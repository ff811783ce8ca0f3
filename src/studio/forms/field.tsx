// Forms that are made from the content's schemas. Start here, where a field's type chooses its widget.
import type { JSX } from "preact";
import { ability } from "../../data/schemas/effect.ts";
import type { FieldProps } from "./context.ts";
import { EffectsField } from "./effects.tsx";
import { EitherField, ObjectField, Stray, VariantsField } from "./group.tsx";
import { labelOf } from "./labels.ts";
import { ListField } from "./list.tsx";
import { MapField } from "./map.tsx";
import { FlagField, FreeField, NumberField, OptionField, StringField } from "./scalars.tsx";
import { shapeOf, suits } from "./shape.ts";
import { WordsField } from "./words.tsx";

/** The control that a schema calls for. */
export function SchemaField({
  slot,
  bare,
  label = labelOf(slot.path),
}: Pick<FieldProps, "slot" | "bare"> & { label?: string }): JSX.Element {
  const shape = shapeOf(slot.schema);
  if (!suits(shape, slot.value)) return <Stray slot={slot} />;
  const props = { slot, label, bare };
  switch (shape.type) {
    case "number":
      return <NumberField {...props} shape={shape} />;
    case "string":
      return <StringField {...props} shape={shape} />;
    case "flag":
      return <FlagField {...props} shape={shape} />;
    case "option":
      return <OptionField {...props} shape={shape} />;
    case "words":
      return <WordsField {...props} shape={shape} />;
    case "object":
      return <ObjectField {...props} shape={shape} />;
    case "variants":
      return <VariantsField {...props} shape={shape} />;
    case "either":
      return <EitherField {...props} shape={shape} />;
    case "map":
      return <MapField {...props} shape={shape} />;
    case "list":
      return slot.schema === ability.shape.effects ? (
        <EffectsField {...props} shape={shape} />
      ) : (
        <ListField {...props} shape={shape} />
      );
    case "free":
      return <FreeField {...props} shape={shape} />;
  }
}
