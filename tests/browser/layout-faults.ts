/** Controls and boxes that leave the screen, clip their text, overlap, or are too small for a finger. */
export function layoutFaults({ within = "#screens", scroller = ".places, .body" } = {}) {
  for (const animation of document.getAnimations()) animation.cancel();
  const parts = [
    ...document.querySelectorAll(
      `${within} :is(button, select, input[type=text], label.row, .chip, .banner, .stick, .panel, .room-status span, .grants li)`,
    ),
  ]
    .filter((part) => part.checkVisibility({ visibilityProperty: true }))
    .map((part) => ({
      part,
      box: part.getBoundingClientRect(),
      name: `${part.className} "${part.textContent.slice(0, 20)}"`,
    }));
  const faults = [];
  for (const [index, { part, box, name }] of parts.entries()) {
    const scrolls = part.closest(scroller);
    if (box.left < 0 || box.right > innerWidth || (!scrolls && (box.top < 0 || box.bottom > innerHeight)))
      faults.push(`${name} leaves the screen`);
    if (!part.matches("input, .stick, .action") && part.scrollWidth > part.clientWidth + 1)
      faults.push(`${name} clips its text`);
    if (part.matches("button, select, input, label") && Math.min(box.width, box.height) < 47.5)
      faults.push(`${name} is under 48 px`);
    for (const other of parts.slice(index + 1)) {
      // What has scrolled out of a dialog's body lies under its footer, unseen.
      if (
        part.contains(other.part) ||
        (scrolls && scrolls.scrollHeight > scrolls.clientHeight && !scrolls.contains(other.part))
      )
        continue;
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > 1 && down > 1) faults.push(`${name} overlaps ${other.name}`);
    }
  }
  return faults;
}
