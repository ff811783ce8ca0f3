import { MINUTE_MS, type Now } from "../../progress/hero/clock.ts";

/** The time in a zone such as `Asia/Riyadh`. Throws `RangeError` for one that does not exist. */
export function clockIn(timeZone: string, readMs: () => number = Date.now): () => Now {
  const format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  // Rooms ask at every step, and formatting is slow.
  let known = { minute: NaN, offsetMin: 0 };
  return () => {
    const ms = readMs();
    const minute = Math.floor(ms / MINUTE_MS);
    if (minute !== known.minute) {
      const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(format.format(ms)) ?? [];
      known = { minute, offsetMin: (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) };
    }
    return { ms, offsetMin: known.offsetMin };
  };
}
