/** The axis of each number that a path's command takes: 0 for x, 1 for y, and −1 for an arc's radii, turn and flags. */
const AXES: Readonly<Record<string, readonly number[]>> = {
  m: [0, 1],
  l: [0, 1],
  t: [0, 1],
  h: [0],
  v: [1],
  s: [0, 1, 0, 1],
  q: [0, 1, 0, 1],
  c: [0, 1, 0, 1, 0, 1],
  a: [-1, -1, -1, -1, -1, 0, 1],
};

/**
 * An SVG path in whole numbers, which halves its download. Each point stays within half a unit of its place, since
 * what one rounding loses is given to the next. An arc is left alone: a small change of its ends can move it far.
 */
export function inWholeUnits(path: string): string {
  // How far the true pen is from the rounded one, now and where the shape began.
  let lag = [0, 0];
  let startLag = lag;
  return path.replace(/([a-df-z])([^a-df-z]*)/gi, (written, command: string, text: string) => {
    const kind = command.toLowerCase();
    const axes = AXES[kind];
    if (!axes) lag = startLag;
    if (command === "A") lag = [0, 0];
    if (!axes || kind === "a") return written;
    let next = [...lag];
    const whole = Array.from(text.matchAll(/-?(\d*\.)?\d+(e-?\d+)?/g), ([number], index) => {
      const axis = axes[index % axes.length] ?? 0;
      const wanted = Number(number) + (command === kind ? (lag[axis] ?? 0) : 0);
      next[axis] = wanted - Math.round(wanted);
      if ((index + 1) % axes.length === 0) [lag, next] = [next, [...next]];
      if (kind === "m" && index === 1) startLag = lag;
      return Math.round(wanted);
    });
    return command + whole.join(" ").replaceAll(" -", "-");
  });
}
