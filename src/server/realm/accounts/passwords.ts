import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { PASSWORD_LENGTH } from "../../../net/api/accounts.ts";
import { Refused } from "../../../net/api/endpoint.ts";

/** scrypt's parameters, with N as its logarithm. */
export interface Cost {
  readonly ln: number;
  readonly r: number;
  readonly p: number;
}

/** One of OWASP's settings of equal strength; it takes 32 MiB. */
const COST: Cost = { ln: 15, r: 8, p: 3 };
/** Half of Node's worker threads, so that files are still served during a rush. */
const MOST_AT_ONCE = 2;
export const MOST_WAITING = 64;
const SALT_BYTES = 16;
const KEY_BYTES = 32;
const STORED = /^\$scrypt\$ln=(\d+),r=(\d+),p=(\d+)\$([\w-]+)\$([\w-]+)$/;

/** Throws `Refused` for one that may not be chosen. */
export function checkNewPassword(password: string): void {
  const { length } = Array.from(password);
  if (length < PASSWORD_LENGTH.least || length > PASSWORD_LENGTH.most) {
    throw new Refused("password_length", PASSWORD_LENGTH);
  }
}

function derive(password: string, salt: Buffer, { ln, r, p }: Cost): Promise<Buffer> {
  const options = { N: 2 ** ln, r, p, maxmem: 256 * r * (2 ** ln + p) };
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they compose the same letters.
    scrypt(password.normalize("NFKC"), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export class Passwords {
  readonly #cost: Cost;
  readonly #prefix: string;
  readonly #waiting: (() => void)[] = [];
  #running = 0;

  constructor(cost: Cost = COST) {
    this.#cost = cost;
    this.#prefix = `$scrypt$ln=${cost.ln},r=${cost.r},p=${cost.p}$`;
  }

  async hash(password: string): Promise<string> {
    const salt = randomBytes(SALT_BYTES);
    const key = await this.#inTurn(() => derive(password, salt, this.#cost));
    return `${this.#prefix}${salt.toString("base64url")}$${key.toString("base64url")}`;
  }

  /** Without a stored hash it does the same work, so that its time does not tell which names exist. */
  async matches(password: string, stored: string | undefined): Promise<boolean> {
    const [, ln, r, p, salt, key] = STORED.exec(stored ?? "") ?? [];
    if (!salt || !key) return this.hash(password).then(() => false);
    const cost = { ln: Number(ln), r: Number(r), p: Number(p) };
    const derived = await this.#inTurn(() => derive(password, Buffer.from(salt, "base64url"), cost));
    return timingSafeEqual(derived, Buffer.from(key, "base64url"));
  }

  isOutdated(stored: string): boolean {
    return !stored.startsWith(this.#prefix);
  }

  async #inTurn(work: () => Promise<Buffer>): Promise<Buffer> {
    if (this.#running < MOST_AT_ONCE) this.#running++;
    else if (this.#waiting.length < MOST_WAITING) await new Promise<void>((resolve) => this.#waiting.push(resolve));
    else throw new Refused("realm_busy");
    try {
      return await work();
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#running--;
    }
  }
}
