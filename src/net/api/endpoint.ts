// The realm's HTTP routes, each declared once for the server, the game and the admin page. Start here, with how one is
// declared.
import type * as z from "zod/mini";

/** One route of a realm: `POST /api/NAME` with a JSON body. The server and its clients share the declaration. */
export interface Endpoint<Input extends z.ZodMiniType = z.ZodMiniType, Answer = unknown> {
  readonly name: string;
  readonly input: Input;
  /** It is never set, and only carries the type. */
  readonly answer?: Answer;
}

export function endpoint<Answer = null>(): <Input extends z.ZodMiniType>(
  name: string,
  input: Input,
) => Endpoint<Input, Answer> {
  return (name, input) => ({ name, input });
}

/** What a refusal says besides its reason, such as a limit or the field at fault. */
export type Details = Readonly<Record<string, string | number>>;

/** A realm's no. It travels as `{ "refusal": { "reason": ..., "details": ... } }`, and each reason has a text. */
export class Refused extends Error {
  readonly reason: string;
  readonly details: Details;

  constructor(reason: string, details: Details = {}) {
    super(Object.keys(details).length > 0 ? `${reason} ${JSON.stringify(details)}` : reason);
    this.reason = reason;
    this.details = details;
  }
}

/** Asks a realm. It rejects with `Refused`, whose reason is `unreachable` when no realm answered. */
export type Call = <Input extends z.ZodMiniType, Answer>(
  endpoint: Endpoint<Input, Answer>,
  input: z.input<Input>,
) => Promise<Answer>;

/** Sends JSON to a path under `/api/`, as `fetch` does. */
export type PostRequest = (name: string, body: string) => Promise<{ readonly ok: boolean; json(): Promise<unknown> }>;

export function callerOf(post: PostRequest): Call {
  return async <Answer>({ name }: { name: string }, input: unknown): Promise<Answer> => {
    const response = await post(name, JSON.stringify(input)).catch(() => undefined);
    const body = await response?.json().catch(() => undefined);
    if (response?.ok && body !== undefined) return body as Answer;
    const { refusal } = (body ?? {}) as { refusal?: { reason: string; details?: Details } };
    throw new Refused(refusal?.reason ?? "unreachable", refusal?.details);
  };
}
