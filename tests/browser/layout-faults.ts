/** Controls and boxes that leave the screen, clip their text, overlap, or are too small for a finger. */
export function layoutFaults({ within = "#screens", scroller = ".body" } = {}) {
  // A shield against double taps is removed by the end of its animation, and would stay for ever.
  for (const animation of document.getAnimations())
    if (!animation.effect.target.matches(".tap-shield")) animation.cancel();
  // What has scrolled out of a list lies under its neighbours, unseen.
  const seenOf = (part) => {
    let { top, bottom } = part.getBoundingClientRect();
    for (let holder = part.parentElement; holder; holder = holder.parentElement) {
      if (holder.scrollHeight <= holder.clientHeight || getComputedStyle(holder).overflowY !== "auto") continue;
      const frame = holder.getBoundingClientRect();
      [top, bottom] = [Math.max(top, frame.top), Math.min(bottom, frame.bottom)];
    }
    return { top, bottom };
  };
  const parts = [
    ...document.querySelectorAll(
      `${within} :is(button, select, input[type=text], label.row, .chip, .banner, .stick, .panel, .room-status span, .grants li)`,
    ),
  ]
    .filter((part) => part.checkVisibility({ visibilityProperty: true }))
    .map((part) => ({
      part,
      box: part.getBoundingClientRect(),
      seen: seenOf(part),
      name: `${part.className} "${part.textContent.slice(0, 20)}"`,
    }));
  const faults = [];
  for (const [index, { part, box, seen, name }] of parts.entries()) {
    const scrolls = part.closest(scroller);
    if (box.left < 0 || box.right > innerWidth || (!scrolls && (box.top < 0 || box.bottom > innerHeight)))
      faults.push(`${name} leaves the screen`);
    if (!part.matches("input, .stick, .action") && part.scrollWidth > part.clientWidth + 1)
      faults.push(`${name} clips its text`);
    if (part.matches("button, select, input, label") && Math.min(box.width, box.height) < 47.5)
      faults.push(`${name} is under 48 px`);
    for (const other of parts.slice(index + 1)) {
      if (part.contains(other.part)) continue;
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(seen.bottom, other.seen.bottom) - Math.max(seen.top, other.seen.top);
      if (across > 1 && down > 1) faults.push(`${name} overlaps ${other.name}`);
    }
  }
  return faults;
}
