import { ChevronDown } from "lucide";
import { Fragment, type JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { AdventureContent } from "../../../../data/kinds.ts";
import { adventurerCard } from "../../../../progress/hero/card.ts";
import { luckFactor } from "../../../../progress/hero/deeds.ts";
import type { Hero } from "../../../../progress/hero/hero.ts";
import { buildUp, type Origin } from "../../../../progress/hero/sheet.ts";
import { nameIn, t } from "../../../i18n.ts";
import { Icon } from "../../../widgets/icon.tsx";
import { Delta, FIGURE_NAMES, HERO_FIGURES, type FigureName } from "../items/figures.tsx";
import { perkTexts } from "../items/traits.ts";
import { formatFinePercent } from "../words.ts";

function originText(content: AdventureContent, origin: Origin): string {
  if (origin.kind === "base") return t("panels.sheet.base");
  if (origin.kind === "item") return nameIn(content.items, origin.item);
  return t("panels.sheet.attribute", { name: t(`panels.attributes.${origin.name}`), value: origin.value });
}

function Origins({ content, hero, name }: { content: AdventureContent; hero: Hero; name: FigureName }): JSX.Element {
  const { of, format } = HERO_FIGURES[name];
  const { accuracy_max, evasion_max, attack_speed_max } = content.hero.caps;
  const caps: Partial<Record<FigureName, number>> = {
    accuracy: accuracy_max,
    evasion: evasion_max,
    rate: attack_speed_max,
  };
  const cap = caps[name];
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const parts = buildUp(content, hero)
    .map(({ origin, card }, index, steps) => {
      const earlier = steps[index - 1];
      return { origin, part: of(card) - (earlier ? of(earlier.card) : 0) };
    })
    .filter(({ part }) => part !== 0);
  return (
    <div ref={box} class="origins changes">
      <small>{t(`panels.about.${name}`)}</small>
      <ul>
        {parts.map(({ origin, part }, index) => (
          <li key={index}>
            <span>{originText(content, origin)}</span>
            <bdi dir="ltr">
              {origin.kind === "base" ? "" : part < 0 ? "−" : "+"}
              {format(Math.abs(part))}
            </bdi>
          </li>
        ))}
      </ul>
      {cap !== undefined && <small>{t("panels.sheet.cap", { cap: format(cap) })}</small>}
    </div>
  );
}

/** The figures of `future`, which is the hero with the points that he is about to spend. */
export function SheetFigures({
  content,
  hero,
  future,
}: {
  content: AdventureContent;
  hero: Hero;
  future: Hero;
}): JSX.Element {
  const [open, setOpen] = useState<FigureName | null>(null);
  const [before, after] = [adventurerCard(content, hero), adventurerCard(content, future)];
  const drops = t("panels.sheet.drops", { share: formatFinePercent(luckFactor(content, future) - 1) });
  return (
    <div class="sheet-figures">
      {FIGURE_NAMES.map((name) => {
        const { of, format } = HERO_FIGURES[name];
        return (
          <Fragment key={name}>
            <button
              type="button"
              data-figure={name}
              aria-expanded={open === name}
              onClick={() => setOpen(open === name ? null : name)}
            >
              <small>{t(`panels.figures.${name}`)}</small>
              <span>
                <bdi>{format(of(after))}</bdi>
                <Delta before={of(before)} after={of(after)} format={format} />
              </span>
              <Icon shape={ChevronDown} />
            </button>
            {open === name && <Origins content={content} hero={future} name={name} />}
          </Fragment>
        );
      })}
      <ul class="traits">
        {[drops, ...(after.perks ?? []).flatMap(perkTexts)].map((trait, index) => (
          <li key={index}>{trait}</li>
        ))}
      </ul>
    </div>
  );
}
