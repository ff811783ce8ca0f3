const CONTROLS = "button, input:not([hidden]), select, summary, a[href]";

function reachable(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => !control.closest("[inert], :disabled") && control.getClientRects().length > 0,
  );
}

export function moveFocus(by: 1 | -1): void {
  const controls = reachable();
  const index = controls.findIndex((control) => control === document.activeElement);
  const first = controls.find((control) => control.matches(".primary")) ?? controls[0];
  (index < 0 ? first : controls.at((index + by) % controls.length))?.focus();
}

/** Steps the focused list or slider, and tells whether there was one. */
export function adjustFocused(by: 1 | -1): boolean {
  const control = document.activeElement;
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && control.type === "range") {
    control.stepUp(by);
  } else return false;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Goes to the next or the previous of a dialog's tabs, if it has any. */
export function turnTab(by: 1 | -1): void {
  const tabs = reachable().filter((control) => control.matches(".tabs > button"));
  const tab = tabs.at((tabs.findIndex((each) => each.matches('[aria-pressed="true"]')) + by) % tabs.length);
  tab?.focus();
  tab?.click();
}

/** For a dialog whose text runs on below its last control. */
export function scrollDialog(byPx: number): void {
  const dialog = document.activeElement?.closest(".dialog");
  for (const text of dialog?.querySelectorAll(".body, .body [tabindex='0']") ?? []) text.scrollBy(0, byPx);
}

export function pressFocused(): void {
  const control = document.activeElement;
  if (control === document.body) moveFocus(1);
  else if (control instanceof HTMLSelectElement) adjustFocused(1);
  else if (control instanceof HTMLElement) control.click();
}
