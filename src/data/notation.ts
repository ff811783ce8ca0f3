/** Music is written in bars of 4/4, split by `|`, with one word for each eighth. */
export const EIGHTHS = 8;

/** A degree of the maqam, then `b` for a quarter tone lower, then `,` or `'` for the octave below or above. */
export const DEGREE = /[1-7]b?[,']?/;

export interface Written {
  readonly sign: string;
  /** In eighths from the start of the line. */
  readonly at: number;
  length: number;
}

/** The words of each bar. */
export function barsOf(line: string): string[][] {
  return line.split("|").map((bar) => bar.trim().split(/\s+/));
}

/** The signs of one word share its eighth. `-` holds the sign before it, and `.` is a rest. */
export function readLine(line: string): Written[] {
  const written: Written[] = [];
  for (const [eighth, word] of barsOf(line).flat().entries()) {
    const signs = word.match(new RegExp(`${DEGREE.source}|.`, "g")) ?? [];
    const length = 1 / signs.length;
    for (const [i, sign] of signs.entries()) {
      const last = written.at(-1);
      if (sign !== "-") written.push({ sign, at: eighth + i * length, length });
      else if (last) last.length += length;
    }
  }
  return written.filter(({ sign }) => sign !== ".");
}

/** How far a written degree is above the tonic, or the degree `steps` above that one. */
export function semitonesOf(sign: string, maqam: readonly number[], steps = 0): number {
  const index = parseInt(sign) - 1 + steps;
  const octave = Math.floor(index / maqam.length) + Number(sign.endsWith("'")) - Number(sign.endsWith(","));
  const lowered = steps === 0 && sign.includes("b") ? 0.5 : 0;
  return (maqam[index % maqam.length] ?? 0) + 12 * octave - lowered;
}
