import { Anchor, Flag, Flame, Sun, Swords, type IconNode } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n.ts";
import { Button } from "../../widgets/button.tsx";
import { Dialog } from "../../widgets/dialog.tsx";
import { Icon } from "../../widgets/icon.tsx";
import type { AdventureViewModel } from "../view-model/view-model.ts";

const ICONS = { fall: Flame, harbour: Anchor, call: Swords, dawn: Sun, roads: Flag } satisfies Record<string, IconNode>;
const TALES = { opening: ["fall", "harbour", "call"], ending: ["dawn", "roads"] } as const;

/** The story's first and last pages, told over the picture of the town. */
export function Tale({ viewModel, name }: { viewModel: AdventureViewModel; name: keyof typeof TALES }): JSX.Element {
  const [index, setIndex] = useState(0);
  const pages = TALES[name];
  const page = pages[index] ?? pages[0];
  const last = index === pages.length - 1;
  return (
    <Dialog
      name={`tale ${page}`}
      title={t(`adventure.tale.${page}.title`)}
      beside={
        <span key={page} class="emblem">
          <Icon shape={ICONS[page]} />
        </span>
      }
      onClose={viewModel.close}
      footer={
        <>
          <div class="pages" aria-hidden="true">
            {pages.map((each) => (
              <i key={each} class={each === page ? "now" : ""} />
            ))}
          </div>
          <Button kind="primary" onPress={last ? viewModel.close : () => setIndex(index + 1)}>
            {t(last ? `adventure.tale.${name}Done` : "adventure.tale.next")}
          </Button>
        </>
      }
    >
      <p aria-live="polite">{t(`adventure.tale.${page}.text`, { hero: viewModel.hero.value.name })}</p>
    </Dialog>
  );
}
