import { Ban, Flag, MessagesSquare, SendHorizontal, UserPlus } from "lucide";
import type { JSX, TargetedEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as api from "../../../net/api/chat.ts";
import { formatMoment } from "../../adventure/panels/words.ts";
import { t, type TextKey } from "../../i18n.ts";
import { Button } from "../../widgets/button.tsx";
import { Blocked } from "./blocked.tsx";
import { RequestStatus, LoadingLine, useRequester, type CompanyProps, type RequesterProps } from "./requester.tsx";
import { Blank, TextForm, tintOf } from "./parts.tsx";
import { invite } from "./party.tsx";
import { LineActions, ReportReasons } from "./report.tsx";

/** Within this of its end, the log follows new lines. */
const FOLLOW_PX = 40;

interface LogProps extends CompanyProps {
  readonly lines: readonly api.ChatLine[];
  readonly chosen: api.ChatLine | null;
  readonly onChoose: (line: api.ChatLine) => void;
}

function Log({ company, lines, chosen, onChoose }: LogProps): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  const last = lines.at(-1);
  useLayoutEffect(() => {
    if (last?.heroId === company.heroId) follows.current = true;
  }, [last?.id]);
  useLayoutEffect(() => {
    if (follows.current) log.current?.scrollTo(0, log.current.scrollHeight);
  });
  const onScroll = ({ currentTarget: box }: TargetedEvent<HTMLElement>): void => {
    follows.current = box.scrollHeight - box.scrollTop - box.clientHeight < FOLLOW_PX;
  };
  return (
    <div ref={log} class="chat-log" role="log" aria-label={t("social.chat.log")} tabIndex={0} onScroll={onScroll}>
      {lines.map((line) => {
        const words = (
          <>
            <span>
              {line.staff && <small class="social-pill">{t("social.chat.staff")}</small>}
              <bdi class="speaker" style={{ "--tint": tintOf(line.heroId) }}>
                {line.name}
              </bdi>
            </span>
            <bdi class="said">{line.text}</bdi>
            <small>{formatMoment(line.at, { timeStyle: "short" })}</small>
          </>
        );
        return line.heroId === company.heroId ? (
          <p key={line.id} class="chat-line own">
            {words}
          </p>
        ) : (
          <button
            key={line.id}
            type="button"
            class="chat-line"
            aria-pressed={line.id === chosen?.id}
            onClick={() => onChoose(line)}
          >
            {words}
          </button>
        );
      })}
      {!last && <Blank shape={MessagesSquare}>{t("social.chat.quiet")}</Blank>}
    </div>
  );
}

function LineDeeds({
  requester,
  line,
  onClose,
}: RequesterProps & { line: api.ChatLine; onClose: () => void }): JSX.Element {
  const [reporting, setReporting] = useState(false);
  const { id: lineId, heroId: otherId, name } = line;
  const strip = { tint: tintOf(otherId), onClose };
  if (reporting) return <ReportReasons requester={requester} line={line} {...strip} />;
  const blocked = (): string => {
    onClose();
    return t("social.chat.didBlock", { name });
  };
  return (
    <LineActions label={t("social.name", { name })} {...strip}>
      <Button icon={UserPlus} onPress={() => invite(requester, name, onClose)}>
        {t("social.party.invite")}
      </Button>
      <Button icon={Ban} onPress={() => requester.act(api.block, { otherId, lineId }, blocked)}>
        {t("social.chat.block")}
      </Button>
      <Button icon={Flag} onPress={() => setReporting(true)}>
        {t("social.chat.report")}
      </Button>
    </LineActions>
  );
}

function Composer({ requester, channel }: RequesterProps & { channel: api.Channel }): JSX.Element {
  const { company } = requester;
  const { draft } = company;
  const type = (text: string): void => {
    draft.value = text;
    // A refusal was about the text as it stood.
    if (requester.word?.good === false) requester.tell(null);
  };
  const send = (): void => {
    const text = draft.value;
    if (!text.trim()) return;
    requester.act(api.sendChat, { channel, text }, (said) => {
      // A command that failed stays to be mended, and he may have typed on while a line was on its way.
      if (("line" in said || said.answer.ok) && draft.value.startsWith(text))
        draft.value = draft.value.slice(text.length);
      if ("line" in said) company.hear(said.line);
      else requester.tell({ text: t(said.answer.key as TextKey, said.answer.details), good: said.answer.ok });
    });
  };
  return (
    <TextForm
      label={t(`social.chat.to.${channel}`)}
      most={api.MOST_LINE}
      value={draft.value}
      onInput={type}
      onSubmit={send}
      send={{ icon: SendHorizontal, label: t("social.chat.send") }}
    />
  );
}

export function ChatPanel({ company }: CompanyProps): JSX.Element {
  const requester = useRequester(company, "chat");
  const [chosen, choose] = useState<api.ChatLine | null>(null);
  const [showsBlocked, showBlocked] = useState(false);
  const view = company.chat.value;
  const channel = company.channel.value;
  const unread = company.unread.value;
  useLayoutEffect(() => {
    if (!showsBlocked && unread.includes(channel)) company.unread.value = unread.filter((each) => each !== channel);
  });
  if (!view) return <LoadingLine />;
  const has = { world: true, guild: company.guild.value, party: company.party.value?.party };
  const turnTo = (next: api.Channel | "blocked"): void => {
    if (next !== "blocked") company.channel.value = next;
    showBlocked(next === "blocked");
    choose(null);
    requester.tell(null);
  };
  const page = showsBlocked ? "blocked" : channel;
  const lines = view.lines.filter((line) => line.channel === channel);
  return (
    <div class="social social-chat">
      <div class="choice" role="group" aria-label={t("social.chat.channel")}>
        {[...api.CHAT_CHANNELS, "blocked" as const].map((each) => (
          <button
            key={each}
            type="button"
            data-channel={each}
            aria-pressed={each === page}
            onClick={() => turnTo(each)}
          >
            {t(`social.channels.${each}`)}
            {unread.some((one) => one === each) && <i class="waits" role="img" aria-label={t("adventure.waits")} />}
          </button>
        ))}
      </div>
      {showsBlocked ? (
        <Blocked requester={requester} blocked={view.blocked} />
      ) : has[channel] || channel === "world" ? (
        <Log key={channel} company={company} lines={lines} chosen={chosen} onChoose={choose} />
      ) : (
        <div class="chat-log">
          <Blank shape={MessagesSquare}>{t(`refusals.no_${channel}`)}</Blank>
        </div>
      )}
      <RequestStatus requester={requester} />
      {chosen && <LineDeeds key={chosen.id} requester={requester} line={chosen} onClose={() => choose(null)} />}
      {!chosen && !showsBlocked && has[channel] && <Composer requester={requester} channel={channel} />}
    </div>
  );
}
