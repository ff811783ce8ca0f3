import { CircleCheck, LoaderCircle, TriangleAlert } from "lucide";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type * as z from "zod/mini";
import { Refused, type Endpoint } from "../../../net/api/endpoint.ts";
import { t } from "../../i18n.ts";
import { Icon } from "../../widgets/icon.tsx";
import { refusedText } from "../refused-text.ts";
import type { Company, Part } from "./company.ts";

/** Nobody is told when another levels up, travels or leaves, so an open panel asks again. */
const REFRESH_S = 10;

export interface CompanyProps {
  readonly company: Company;
}

interface Word {
  readonly text: string;
  readonly good: boolean;
}

/** A panel's way to act, and to say what came of it. */
export interface Requester extends CompanyProps {
  readonly word: Word | null;
  /** Counts the requests that have been answered. */
  readonly acts: number;
  readonly tell: (word: Word | null) => void;
  /** `done` runs if the realm agrees, and may give a text that says so. A press during another is dropped. */
  readonly act: <Input extends z.ZodMiniType, Answer>(
    endpoint: Endpoint<Input, Answer>,
    input: Omit<z.input<Input>, "heroId">,
    done?: (answer: Answer) => unknown,
  ) => void;
}

export interface RequesterProps {
  readonly requester: Requester;
}

/** Runs `task` now, and again every `seconds` while the component is shown. */
function useEvery(seconds: number, task: () => unknown, inputs: readonly unknown[] = []): void {
  useEffect(() => {
    task();
    const timer = setInterval(task, seconds * 1000);
    return () => clearInterval(timer);
  }, inputs);
}

/** The realm's time. It redraws the component each second. */
export function useNow({ link }: Company): number {
  const [, redraw] = useState(0);
  useEvery(1, () => redraw((count) => count + 1));
  return link.now().ms;
}

/** `part` is kept fresh while the panel is open. */
export function useRequester(company: Company, part?: Part): Requester {
  const [word, tell] = useState<Word | null>(null);
  const [acts, setActs] = useState(0);
  const busy = useRef(false);
  const refresh = async (): Promise<void> => (part ? company.refresh(part) : undefined);
  useEvery(REFRESH_S, refresh);
  const act: Requester["act"] = (endpoint, input, done) => {
    if (busy.current) return;
    busy.current = true;
    tell(null);
    void company
      .ask(endpoint, input)
      .then(done, (error: unknown) => {
        tell({ text: refusedText(error instanceof Refused ? error : new Refused("unreachable")), good: false });
      })
      .then((text) => {
        if (typeof text === "string") tell({ text, good: true });
        busy.current = false;
        setActs((count) => count + 1);
        return refresh();
      });
  };
  return { company, word, acts, tell, act };
}

/** An answer that only this panel shows. It is asked for again after each act. */
export function useFetched<Input extends z.ZodMiniType, Answer>(
  { company, acts }: Requester,
  endpoint: Endpoint<Input, Answer>,
  input: Omit<z.input<Input>, "heroId">,
): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  const latest = useRef(0);
  const ask = async (): Promise<void> => {
    const turn = ++latest.current;
    // What is shown stays until the next try.
    const fresh = await company.ask(endpoint, input).catch(() => undefined);
    if (fresh !== undefined && turn === latest.current) setAnswer(fresh);
  };
  useEvery(REFRESH_S, ask, [acts, JSON.stringify(input)]);
  return answer;
}

/** It is always in the page, so that a screen reader hears it change. */
export function RequestStatus({ requester: { word } }: RequesterProps): JSX.Element {
  return (
    <div class="desk-word" role="status" data-good={word?.good}>
      {word && <Icon shape={word.good ? CircleCheck : TriangleAlert} />}
      {word && <p>{word.text}</p>}
    </div>
  );
}

export function LoadingLine(): JSX.Element {
  return (
    <p class="blank loading-part">
      <Icon shape={LoaderCircle} />
      {t("social.loading")}
    </p>
  );
}
