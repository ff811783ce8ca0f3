import type { ComponentChildren, JSX } from "preact";
import type { Content } from "../../data/kinds.ts";
import type { Bundle } from "../../data/schemas/variant.ts";
import { inLanguage } from "../i18n.ts";
import { Icon } from "../widgets/icon.tsx";
import { iconOfSymbol } from "./symbols.ts";

interface BundleCardProps {
  readonly content: Content;
  readonly bundle: Bundle;
  /** Above its name. */
  readonly picture?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function BundleCard({ content, bundle, picture, children }: BundleCardProps): JSX.Element {
  return (
    <article class="bundle-card" style={{ "--tint": bundle.cues.colour }} data-bundle={bundle.id} aria-live="polite">
      {picture}
      <h3>
        <span class="emblem">
          <Icon shape={iconOfSymbol(content, bundle.cues.symbol)} />
        </span>
        {inLanguage(bundle.name)}
      </h3>
      <p>{inLanguage(bundle.summary)}</p>
      {children}
    </article>
  );
}
