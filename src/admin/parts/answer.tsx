import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type * as z from "zod/mini";
import type { Endpoint } from "../../net/api/endpoint.ts";
import { currentMinute } from "../../ui/clock.ts";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { askRealm, refresh, revision } from "../realm.ts";
import { failureText } from "../texts.ts";

export interface Asked<Answer> {
  /** The last one, which stays in sight while the next is on its way. */
  readonly answer?: Answer | undefined;
  readonly failure?: unknown;
}

/** Asks again when the input changes, each minute, and after everything that the operator does. */
export function useAnswer<Input extends z.ZodMiniType, Answer>(
  endpoint: Endpoint<Input, Answer>,
  input: z.input<Input>,
): Asked<Answer> {
  const [asked, setAsked] = useState<Asked<Answer>>({});
  useEffect(() => {
    let wanted = true;
    askRealm(endpoint, input).then(
      (answer) => wanted && setAsked({ answer }),
      (failure: unknown) => wanted && setAsked(({ answer }) => ({ answer, failure })),
    );
    return () => void (wanted = false);
  }, [endpoint, JSON.stringify(input), revision.value, currentMinute.value]);
  return asked;
}

interface AnsweredProps<Answer> {
  readonly asked: Asked<Answer>;
  readonly children: (answer: Answer) => ComponentChildren;
}

export function Answered<Answer>({ asked: { answer, failure }, children }: AnsweredProps<Answer>): JSX.Element {
  return (
    <>
      {failure !== undefined && (
        <p class="note error" role="alert">
          {failureText(failure)}
          <Button onPress={refresh}>{t("admin.retry")}</Button>
        </p>
      )}
      {answer !== undefined ? children(answer) : failure === undefined && <p class="empty">{t("admin.loading")}</p>}
    </>
  );
}
