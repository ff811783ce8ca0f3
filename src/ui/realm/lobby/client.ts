import { batch, signal, type Signal } from "@preact/signals";
import { getAbout, listHeroes, whoAmI, type Account, type HeroRow } from "../../../net/api/accounts.ts";
import { Refused, type Call } from "../../../net/api/endpoint.ts";

/** Plays a hero. It rejects with `Refused`. */
export type Enter = (heroId: string, isNew: boolean) => Promise<void>;

/** What the screens before play know of a realm and of the player's account in it. */
export class LobbyClient {
  readonly call: Call;
  readonly enter: Enter;
  /** Null until the realm has answered. */
  readonly realmName: Signal<string | null> = signal(null);
  readonly account: Signal<Account | null> = signal(null);
  readonly heroes: Signal<readonly HeroRow[]> = signal([]);
  readonly busy: Signal<boolean> = signal(false);
  /** Why the last attempt failed. */
  readonly refusal: Signal<Refused | null> = signal(null);
  #attempts = 0;

  constructor(call: Call, enter: Enter) {
    this.call = call;
    this.enter = enter;
  }

  readonly refresh = (): Promise<void> => this.open(null);

  /** Reads the realm afresh. If the account has the hero `wanted`, it enters with him before anything is shown. */
  async open(wanted: string | null): Promise<void> {
    const [{ name }, { account, heroes }] = await Promise.all([this.call(getAbout, {}), this.#readAccount()]);
    try {
      if (wanted !== null && heroes.some(({ id }) => id === wanted)) await this.enter(wanted, false);
    } finally {
      batch(() => {
        this.realmName.value = name;
        this.account.value = account;
        this.heroes.value = heroes;
      });
    }
  }

  /** For a screen that stays open: a ban may end, and another device may add a hero or end this session. */
  async refreshQuietly(): Promise<void> {
    const attempts = this.#attempts;
    if (this.busy.peek() || this.account.peek() === null) return;
    // What is shown stays until the next try.
    const read = await this.#readAccount().catch(() => undefined);
    if (!read || attempts !== this.#attempts) return;
    batch(() => {
      this.account.value = read.account;
      this.heroes.value = read.heroes;
    });
  }

  async #readAccount(): Promise<{ account: Account | null; heroes: readonly HeroRow[] }> {
    const account = await this.call(whoAmI, {});
    return { account, heroes: account && !account.ban ? await this.call(listHeroes, {}) : [] };
  }

  /** One at a time, so that a second tap makes no second hero. */
  attempt(work: () => Promise<unknown>): void {
    if (this.busy.peek()) return;
    this.#attempts++;
    this.busy.value = true;
    this.refusal.value = null;
    void work()
      .catch((error: unknown) => {
        if (!(error instanceof Refused)) throw error;
        if (error.reason === "signed_out") this.account.value = null;
        this.refusal.value = error;
      })
      .finally(() => (this.busy.value = false));
  }
}
