import type { ComponentChildren, JSX } from "preact";
import type { Bundle } from "../../data/schemas/variant.ts";
import { inLanguage } from "../i18n.ts";
import { Icon } from "../widgets/icon.tsx";
import { BUNDLE_SYMBOLS } from "./symbols.ts";

export function BundleCard({ bundle, children }: { bundle: Bundle; children?: ComponentChildren }): JSX.Element {
  return (
    <article class="bundle-card" style={{ "--tint": bundle.cues.colour }} data-bundle={bundle.id} aria-live="polite">
      <h3>
        <span class="emblem">
          <Icon shape={BUNDLE_SYMBOLS[bundle.cues.symbol]} />
        </span>
        {inLanguage(bundle.name)}
      </h3>
      <p>{inLanguage(bundle.summary)}</p>
      {children}
    </article>
  );
}
