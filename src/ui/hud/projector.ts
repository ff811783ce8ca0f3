/** A place on the screen, in CSS pixels from its top left corner. */
export interface LabelAnchor {
  x: number;
  y: number;
  behind: boolean;
}

/** Finds where the picture shows a place in the world. */
export interface Projector {
  project(x: number, y: number, z: number, out: LabelAnchor): void;
  projectFighter(fighterId: number, heightM: number, out: LabelAnchor): void;
}

export function moveTo(element: HTMLElement, x: number, y: number, more = ""): void {
  element.style.transform = `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) ${more}`;
}

/** Adds an element to the layer that follows the world. It starts hidden. */
export function addLabel(layer: HTMLElement, className: string): HTMLElement {
  const element = layer.appendChild(document.createElement("div"));
  element.className = className;
  element.hidden = true;
  return element;
}

/** Writes only a change, since even setting an attribute to what it is costs a restyle. */
export function show(element: HTMLElement, shown: boolean): void {
  if (element.hidden === shown) element.hidden = !shown;
}
