import { Ban, Flag, MessagesSquare } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as api from "../../../net/api/chat.ts";
import { t } from "../../i18n.ts";
import { Button } from "../../widgets/button.tsx";
import { LoadingLine, useFetched, type RequesterProps } from "./requester.tsx";
import { Blank, Emblem, formatDayAndTime, ListRow } from "./parts.tsx";
import { LineActions, ReportReasons } from "./report.tsx";

type Block = api.ChatView["blocked"][number];

/** A blocked player's lines are hidden everywhere but here, where one is chosen to be reported. */
function BlockedLines({
  requester,
  block,
  onClose,
}: RequesterProps & { block: Block; onClose: () => void }): JSX.Element {
  const lines = useFetched(requester, api.getBlockedLines, { blockId: block.id });
  const [chosen, choose] = useState<api.ReportableLine | null>(null);
  return (
    <>
      <div class="chat-log blocked-lines">
        {lines?.map((line) => (
          <button
            key={line.id}
            type="button"
            class="chat-line"
            aria-pressed={line.id === chosen?.id}
            onClick={() => choose(line)}
          >
            <bdi class="said">{line.text}</bdi>
            <small>{formatDayAndTime(line.at)}</small>
          </button>
        )) ?? <LoadingLine />}
        {lines?.length === 0 && <Blank shape={MessagesSquare}>{t("social.chat.noLines", { name: block.name })}</Blank>}
      </div>
      {chosen ? (
        <ReportReasons requester={requester} line={chosen} onClose={onClose} />
      ) : (
        <LineActions label={t("social.chat.chooseLine", { name: block.name })} onClose={onClose} />
      )}
    </>
  );
}

export function Blocked({ requester, blocked }: RequesterProps & Pick<api.ChatView, "blocked">): JSX.Element {
  const [reported, setReported] = useState<Block | null>(null);
  if (reported) return <BlockedLines requester={requester} block={reported} onClose={() => setReported(null)} />;
  const startReport = (block: Block): void => {
    requester.tell(null);
    setReported(block);
  };
  return (
    <div class="chat-log blocked">
      {blocked.map((block) => (
        <ListRow key={block.id} icon={<Emblem shape={Ban} tint="var(--enemy)" />} name={<bdi>{block.name}</bdi>}>
          <Button icon={Flag} onPress={() => startReport(block)}>
            {t("social.chat.report")}
          </Button>
          <Button onPress={() => requester.act(api.unblock, { blockId: block.id })}>{t("social.chat.unblock")}</Button>
        </ListRow>
      ))}
      {blocked.length === 0 && <Blank shape={Ban}>{t("social.chat.noBlocks")}</Blank>}
    </div>
  );
}
