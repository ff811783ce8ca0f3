import { CheckCheck, Flame, Gem, Gift, MailOpen, Swords } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Letter } from "../../../net/api/mail.ts";
import { Detail, NoDetail, Ware } from "../../adventure/panels/board.tsx";
import { GoodsList } from "../../adventure/panels/items/goods.tsx";
import { formatFigure } from "../../adventure/panels/words.ts";
import { t } from "../../i18n.ts";
import { Button } from "../../widgets/button.tsx";
import { LoadingLine, useRequester, type CompanyProps } from "./requester.tsx";
import { Blank, Emblem, formatDayAndTime, SocialPage } from "./parts.tsx";

const SEALS = { gift: Gift, arena: Swords, raid: Flame, top_up: Gem };

/** Whatever the realm itself has not sent is from its staff. */
function kindOf({ kind }: Letter): keyof typeof SEALS {
  return kind === "arena" || kind === "raid" || kind === "top_up" ? kind : "gift";
}

function noteOf(letter: Letter): string {
  const { note } = letter;
  const kind = kindOf(letter);
  if (typeof note === "string" && note !== "") return note;
  if (kind !== "arena") return t(`social.mail.notes.${kind}`);
  return t(`social.mail.notes.${(note as { outcome: "won" | "draw" | "lost" }).outcome}`);
}

function Seal({ letter }: { letter: Letter }): JSX.Element {
  return <Emblem shape={SEALS[kindOf(letter)]} tint={letter.claimed ? "var(--ink-soft)" : "var(--gold)"} />;
}

function LetterDetail({ company, letter }: CompanyProps & { letter: Letter }): JSX.Element {
  const { id, goods, vipPoints, at, claimed } = letter;
  return (
    <Detail
      icon={<Seal letter={letter} />}
      title={t(`social.mail.kinds.${kindOf(letter)}`)}
      line={formatDayAndTime(at)}
      actions={
        claimed ? (
          <small>{t("social.mail.claimed")}</small>
        ) : (
          <Button kind="primary" onPress={() => company.link.claimMail(id)}>
            {t("social.mail.claim")}
          </Button>
        )
      }
    >
      <p class="written" dir="auto">
        {noteOf(letter)}
      </p>
      <GoodsList content={company.content} goods={goods} />
      {vipPoints > 0 && <p class="vip-points">{t("social.topUp.vip", { points: `+${formatFigure(vipPoints)}` })}</p>}
    </Detail>
  );
}

export function MailPanel({ company }: CompanyProps): JSX.Element {
  const requester = useRequester(company, "mail");
  const [chosenId, choose] = useState<string | null>(null);
  const letters = company.mail.value;
  if (!letters) return <LoadingLine />;
  const waiting = letters.filter(({ claimed }) => !claimed);
  const chosen = letters.find(({ id }) => id === chosenId) ?? letters[0];
  const claimAll = (): void => waiting.forEach(({ id }) => company.link.claimMail(id));
  const bar = (
    <>
      <h3 class="caption">{t("social.mail.waiting", { waiting: waiting.length })}</h3>
      {waiting.length > 1 && (
        <Button icon={CheckCheck} onPress={claimAll}>
          {t("social.mail.claimAll")}
        </Button>
      )}
    </>
  );
  const detail = chosen ? (
    <LetterDetail company={company} letter={chosen} />
  ) : (
    <NoDetail>{t("social.mail.about")}</NoDetail>
  );
  return (
    <SocialPage requester={requester} name="mail" bar={bar} detail={detail}>
      {letters.map((letter) => (
        <Ware
          key={letter.id}
          id={letter.id}
          icon={<Seal letter={letter} />}
          name={
            <>
              {t(`social.mail.kinds.${kindOf(letter)}`)}
              {!letter.claimed && <small class="social-pill">{t("social.mail.new")}</small>}
            </>
          }
          chosen={letter === chosen}
          onChoose={() => choose(letter.id)}
        >
          {formatDayAndTime(letter.at)}
        </Ware>
      ))}
      {letters.length === 0 && <Blank shape={MailOpen}>{t("social.mail.none")}</Blank>}
    </SocialPage>
  );
}
