import { signal } from "@preact/signals";
import { signIn, signOut, whoAmI, type Account } from "../net/api/accounts.ts";
import { callerOfHost, HOST_FILE, isRealmHost } from "../net/api/host.ts";
import { runCommand } from "../net/api/admin-gm.ts";
import { Refused, type Call } from "../net/api/endpoint.ts";
import { announce } from "../studio/shell/toast.tsx";
import { answerText, failureText } from "./texts.ts";

/** Why the panel is shut. */
export type Outside = "noRealm" | "unreachable" | "signedOut" | "notStaff";

type Visit = { readonly stage: "inside"; readonly staff: Account } | { readonly stage: Outside | "looking" };

export const visit = signal<Visit>({ stage: "looking" });

/** Whatever shows an answer asks again when it changes. */
export const revision = signal(0);

export function refresh(): void {
  revision.value++;
}

export function isAdmin(): boolean {
  return visit.value.stage === "inside" && visit.value.staff.role === "admin";
}

/** A browser that blocks cookies refuses storage too. Nobody can sign in there, but the page must still open. */
function tabStorage(): Storage | undefined {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}

const call = callerOfHost(window, "admin", tabStorage());

function admit(account: Account | null): void {
  if (!account || account.ban) visit.value = { stage: "signedOut" };
  else visit.value = account.role === "player" ? { stage: "notStaff" } : { stage: "inside", staff: account };
}

export async function findStaff(): Promise<void> {
  try {
    const host = await fetch(HOST_FILE);
    if (host.status >= 500) throw new Refused("unreachable");
    if (isRealmHost(await host.json().catch(() => null))) admit(await call(whoAmI, {}));
    else visit.value = { stage: "noRealm" };
  } catch {
    visit.value = { stage: "unreachable" };
  }
}

/** A session may end, and a role change, while the panel is open. */
export const askRealm: Call = (endpoint, input) =>
  call(endpoint, input).catch((error: unknown) => {
    if (error instanceof Refused && ["signed_out", "banned", "forbidden"].includes(error.reason)) {
      announce(failureText(error));
      void findStaff();
    }
    throw error;
  });

export async function enter(name: string, password: string): Promise<void> {
  const { account } = await call(signIn, { name, password });
  if (account.ban) throw new Refused("banned", account.ban);
  admit(account);
}

export function leave(): void {
  // A fresh page, so that no code or draft is left for whoever signs in next.
  askRealm(signOut, {}).then(
    () => location.reload(),
    (error: unknown) => announce(failureText(error)),
  );
}

/** For a button that stands for a GM command. */
export async function command(line: string): Promise<void> {
  const answer = await askRealm(runCommand, { line });
  if (!answer.ok) throw new Refused(answer.key.replace("gm.refusals.", ""), answer.details);
  announce(answerText(answer));
}
