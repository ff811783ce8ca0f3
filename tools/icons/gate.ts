// The app icon: a citadel gate at dusk, drawn on a square of 512. All that matters lies within 205 of the centre,
// which is what the tightest launcher mask keeps.

const RUNE = "#3ff5e0";
const INK = "#10222e";
const STONE = { light: "#fbe3ae", mid: "#e8bc7a", dark: "#b9814e", red: "#c2553f" };
const GROUND_Y = 408;
const ARCH = { x: 256, y: 304, inner: 50, outer: 72, halfSweepDeg: 126 };

function rect(x: number, y: number, width: number, height: number, fill: string, radius = 0): string {
  return `<path d="M${x} ${y}h${width}v${height}h${-width}z" fill="${fill}"${
    radius ? ` stroke="${fill}" stroke-width="${radius}" stroke-linejoin="round"` : ""
  }/>`;
}

/** Clockwise from straight up. */
function around(x: number, y: number, radius: number, degrees: number): string {
  const angle = (degrees * Math.PI) / 180;
  return `${Math.round(x + radius * Math.sin(angle))} ${Math.round(y - radius * Math.cos(angle))}`;
}

function onArch(radius: number, degrees: number): string {
  return around(ARCH.x, ARCH.y, radius, degrees);
}

function eightPointStar(x: number, y: number, radius: number, fill: string, waist = 0.765): string {
  const corners = Array.from({ length: 16 }, (_, i) => around(x, y, i % 2 ? radius * waist : radius, i * 22.5));
  return `<path d="M${corners.join(" ")}z" fill="${fill}"/>`;
}

function merlons(xs: number[], y: number, fill: string): string {
  return `<path d="${xs.map((x) => `M${x - 15} ${y + 1}v-13h7v-12h16v12h7v13z`).join("")}" fill="${fill}"/>`;
}

function tower(x: number): string {
  return [
    `<path d="M${x} 128V92" stroke="${STONE.light}" stroke-width="4" stroke-linecap="round"/>`,
    `<path d="M${x + 2} 92l30 10-30 10z" fill="#ff6b4a"/>`,
    `<path d="M${x - 35} 180l35-60 35 60z" fill="#2fd3c3"/>`,
    `<path d="M${x} 120l35 60h-23z" fill="#169c9c"/>`,
    rect(x - 33, 190, 66, GROUND_Y - 190, "url(#tower)"),
    rect(x + 16, 190, 17, GROUND_Y - 190, "#7a4a3033"),
    rect(x - 33, 198, 66, 9, "#7a4a3055"),
    rect(x - 38, 180, 76, 16, STONE.light, 4),
    `<path d="M${x - 11} 272v-28q0-9 7-14 7 5 7 14v28z" fill="${INK}"/>`,
    ...[
      [-26, 304],
      [-10, 322],
      [-22, 366],
    ].map(([dx = 0, y = 0]) => rect(x + dx, y, 20, 8, "#a86e4044", 3)),
  ].join("");
}

function horseshoeArch(): string {
  const { inner, outer, halfSweepDeg } = ARCH;
  const count = 11;
  const stones = Array.from({ length: count }, (_, i) => {
    const [from = 0, to = 0] = [i, i + 1].map((edge) => ((2 * edge) / count - 1) * halfSweepDeg);
    const outline = `M${onArch(inner - 3, from)}L${onArch(outer, from)} ${onArch(outer, to)} ${onArch(inner - 3, to)}z`;
    return `<path d="${outline}" fill="${i % 2 ? STONE.red : STONE.light}"/>`;
  });
  const opening = `M${onArch(inner, -halfSweepDeg)}A${inner} ${inner} 0 1 1 ${onArch(inner, halfSweepDeg)}`;
  return [
    rect(196, 334, 120, GROUND_Y - 334, STONE.light),
    ...stones,
    `<path d="${opening}V${GROUND_Y}H216z" fill="url(#portal)" stroke="#0b5560" stroke-width="4"/>`,
    eightPointStar(ARCH.x, ARCH.y + 2, 29, "#fff"),
    eightPointStar(ARCH.x, ARCH.y + 2, 15, "#1cc4bd"),
  ].join("");
}

function runeStone(x: number, y: number, glyph: string): string {
  return (
    `<g transform="translate(${x} ${y})"><circle r="34" fill="url(#glow)"/><circle r="19" fill="${INK}"/>` +
    `<path d="${glyph}" fill="none" stroke="${RUNE}" stroke-width="4.5" stroke-linecap="round" stroke-linejoin="round"/></g>`
  );
}

function stops(...colours: string[]): string {
  return colours.map((colour, i) => `<stop offset="${i / (colours.length - 1)}" stop-color="${colour}"/>`).join("");
}

function downward(id: string, ...colours: string[]): string {
  return `<linearGradient id="${id}" x2="0" y2="1">${stops(...colours)}</linearGradient>`;
}

/** `maskable` fills the square and keeps clear of its edges; the other is closer, with round corners. */
export function drawGate(maskable: boolean): string {
  const zoom = maskable ? 0.97 : 1.2;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><defs>`,
    downward("sky", "#0c1a33", "#14466a", "#1d8f9c", "#1d8f9c"),
    downward("tower", STONE.light, STONE.mid, STONE.dark),
    downward("wall", STONE.mid, STONE.dark),
    downward("portal", "#0f9aa6", RUNE, "#eafffb"),
    downward("path", "#7dfbe9dd", "#2fe0cf00"),
    `<radialGradient id="glow">${stops(RUNE, RUNE, `${RUNE}00`)}</radialGradient>`,
    `<clipPath id="edge"><rect width="512" height="512" rx="${maskable ? 0 : 104}"/></clipPath>`,
    `</defs><g clip-path="url(#edge)">${rect(0, 0, 512, 512, "url(#sky)")}`,
    `<g transform="translate(256 256) scale(${zoom}) translate(-256 -256)">`,
    eightPointStar(256, 98, 17, "#ffe9a8", 0.4),
    eightPointStar(84, 150, 7, "#cfeff5", 0.4),
    eightPointStar(424, 156, 8, "#cfeff5", 0.4),
    rect(-20, 300, 552, 110, "#8a6248"),
    merlons([-4, 36, 76, 436, 476, 516], 300, "#8a6248"),
    rect(170, 166, 172, GROUND_Y - 166, "url(#wall)"),
    merlons([202, 238, 274, 310], 166, STONE.mid),
    tower(146),
    tower(366),
    horseshoeArch(),
    runeStone(208, 213, "M0-10 9 7H-9z"),
    runeStone(256, 199, "M0-11 9 0 0 11-9 0z"),
    runeStone(304, 213, "M0-8a8 8 0 0 0 0 16 8 8 0 0 0 0-16z"),
    rect(-20, GROUND_Y, 552, 130, INK),
    `<path d="M216 ${GROUND_Y}h80l64 104H152z" fill="url(#path)"/>`,
    `</g></g></svg>\n`,
  ].join("");
}
