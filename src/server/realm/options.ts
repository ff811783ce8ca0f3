export interface RealmOptions {
  /** What players see it called. */
  readonly name: string;
  readonly port: number;
  readonly host: string;
  /** The folder of the SQLite file. It is not used when there is a `databaseUrl`. */
  readonly data: string;
  readonly databaseUrl?: string;
  readonly redisUrl?: string;
  /** The URL at which players reach this very process, if they cannot reach it at the page's own. */
  readonly publicAddress?: string;
  /** Days and events follow this zone's clock. */
  readonly timeZone: string;
  /** How many proxies stand in front, each adding an address to `X-Forwarded-For`. */
  readonly proxies: number;
  /** Multiplies the limits on each address, for a school or a room host whose players all share one. */
  readonly crowd: number;
  readonly logLevel: string;
}
