import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { language } from "../../ui/i18n.ts";

interface TabsProps {
  readonly label: string;
  readonly tabs: readonly (readonly [name: string, caption: ComponentChildren])[];
  readonly chosen: string;
  readonly onChoose: (name: string) => void;
  /** The chosen tab's panel. */
  readonly children: ComponentChildren;
}

export function Tabs({ label, tabs, chosen, onChoose, children }: TabsProps): JSX.Element {
  const id = useId();
  const onKey = (event: KeyboardEvent, index: number): void => {
    const onward = language.value === "ar" ? -1 : 1;
    const next = { ArrowRight: index + onward, ArrowLeft: index - onward, Home: 0, End: -1 }[event.key];
    const [name] = (next !== undefined && tabs.at(next % tabs.length)) || [];
    if (name === undefined) return;
    event.preventDefault();
    onChoose(name);
    document.getElementById(`${id}-${name}`)?.focus();
  };
  return (
    <>
      <div class="tab-strip" role="tablist" aria-label={label}>
        {tabs.map(([name, caption], index) => (
          <button
            key={name}
            id={`${id}-${name}`}
            type="button"
            role="tab"
            aria-selected={name === chosen}
            aria-controls={id}
            tabIndex={name === chosen ? 0 : -1}
            onClick={() => onChoose(name)}
            onKeyDown={(event) => onKey(event, index)}
          >
            {caption}
          </button>
        ))}
      </div>
      <div id={id} class="stack" role="tabpanel" aria-labelledby={`${id}-${chosen}`}>
        {children}
      </div>
    </>
  );
}
