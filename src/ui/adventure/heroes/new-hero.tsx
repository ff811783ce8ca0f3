import { Check, Swords } from "lucide";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { fitName, NAME_LIMIT } from "../../../game/save/player-name.ts";
import { inLanguage, t } from "../../i18n.ts";
import { playerName, playerTeam, type AppModel } from "../../model.ts";
import { Button } from "../../widgets/button.tsx";
import { Dialog } from "../../widgets/dialog.tsx";
import { Icon } from "../../widgets/icon.tsx";
import { TextField } from "../../widgets/text-field.tsx";
import { Portrait } from "./portrait.tsx";

/** What differs for heroes who are kept in a realm. */
export interface Home {
  readonly line: string;
  readonly deleteAsk: string;
  readonly usualName: string;
  /** In whole characters. The realm judges the rest of a name, so it is sent as it was typed. */
  readonly nameLimit: number;
  readonly button: JSX.Element;
  /** The realm's answer to what was last asked. */
  readonly answer: JSX.Element;
}

interface NewHeroProps {
  readonly home: Home | undefined;
  readonly model: AppModel;
  readonly onCreate: (name: string, team: string) => void;
  readonly onClose: () => void;
}

export function NewHero({ model: { content, save }, home, onCreate, onClose }: NewHeroProps): JSX.Element {
  const usual = home?.usualName ?? playerName(content, save.value);
  const [name, setName] = useState(usual);
  const [team, setTeam] = useState(playerTeam(content, save.value));
  const form = useRef<HTMLFormElement>(null);
  return (
    <Dialog
      name="new-hero"
      title={t("adventure.heroes.new")}
      subtitle={home?.line ?? t("start.adventureLine")}
      beside={home?.button}
      onClose={onClose}
      footer={
        <Button kind="primary" icon={Swords} onPress={() => form.current?.requestSubmit()}>
          {t("adventure.heroes.begin")}
        </Button>
      }
    >
      <Portrait colour={team.colour} helm />
      <form
        ref={form}
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onCreate((home ? name : fitName(name.trim())).trim() || usual, team.id);
        }}
      >
        <label class="field">
          <span>{t("start.name")}</span>
          <TextField
            limit={home?.nameLimit ?? NAME_LIMIT}
            name="hero"
            dir="auto"
            autocomplete="off"
            enterkeyhint="go"
            spellcheck={false}
            placeholder={usual}
            value={name}
            onInput={setName}
          />
        </label>
        <div class="field" role="group" aria-label={t("adventure.heroes.colour")}>
          <span>{t("adventure.heroes.colour")}</span>
          <div class="swatches">
            {Object.values(content.teams)
              .sort((a, b) => a.order - b.order)
              .map((each) => (
                <button
                  key={each.id}
                  type="button"
                  class="button"
                  style={{ background: each.colour }}
                  aria-label={inLanguage(each.name)}
                  aria-pressed={each === team}
                  onClick={() => setTeam(each)}
                >
                  {each === team && <Icon shape={Check} />}
                </button>
              ))}
          </div>
        </div>
        {home?.answer}
      </form>
    </Dialog>
  );
}
