import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../ui/i18n.ts";
import { formatNumber } from "../../charts/numbers.ts";
import { firstFrom } from "./packed.ts";

/** Browsers cut off a taller box, so beyond it a pixel of the scroll bar stands for more than one. */
const TALLEST_PX = 8_000_000;
const SPARE_ROWS = 10;
/** Below this width a row takes two lines. */
const NARROW_PX = 560;

interface VirtualTableProps {
  readonly name: string;
  readonly label: string;
  readonly columns: readonly string[];
  /** The indexes of the rows that pass the filter, rising, out of `total`. */
  readonly rows: Uint32Array;
  readonly total: number;
  readonly cellsOf: (index: number) => ComponentChildren[];
  readonly hintOf?: (index: number) => string | undefined;
  readonly selected: number | undefined;
  readonly onSelect: (index: number) => void;
  /** The selected row, opened. */
  readonly children: ComponentChildren;
}

/** Draws only the rows in sight, all of one height, so its cost does not grow with their number. */
export function VirtualTable(props: VirtualTableProps): JSX.Element {
  const { name, label, columns, rows, total, cellsOf, hintOf, selected, onSelect, children } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const opened = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: NARROW_PX, height: 0 });
  const [scrolled, setScrolled] = useState(0);
  const narrow = size.width < NARROW_PX;
  const rowPx = narrow || matchMedia("(pointer: coarse)").matches ? 48 : 32;
  const viewPx = Math.max(rowPx, size.height - rowPx);
  const fullPx = rows.length * rowPx;
  const boxPx = Math.min(fullPx, TALLEST_PX);
  const stretch = fullPx > boxPx ? (fullPx - viewPx) / (boxPx - viewPx) : 1;
  const scrollPx = Math.min(scrolled, Math.max(0, boxPx - viewPx));
  const topPx = scrollPx * stretch;
  const first = Math.max(0, Math.floor(topPx / rowPx) - SPARE_ROWS);
  const end = Math.min(rows.length, Math.ceil((topPx + viewPx) / rowPx) + SPARE_ROWS);
  const place = selected === undefined ? -1 : firstFrom(rows, selected);

  useLayoutEffect(() => {
    const element = scroller.current as HTMLDivElement;
    const measure = (): void => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (!scroller.current || size.height === 0) return;
    const rowTop = Math.max(0, place) * rowPx;
    const far = rowTop < topPx - rowPx || rowTop > topPx + viewPx + rowPx;
    const wanted = far ? rowTop - viewPx / 3 : Math.min(rowTop, Math.max(topPx, rowTop + rowPx - viewPx));
    scroller.current.scrollTop = wanted / stretch;
    setScrolled(scroller.current.scrollTop);
  }, [rows, place, rowPx, size.height > 0]);

  const walk = (event: KeyboardEvent): void => {
    const page = Math.floor(viewPx / rowPx);
    const strides = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: Infinity, Home: -Infinity };
    if (!Object.hasOwn(strides, event.key) || rows.length === 0) return;
    event.preventDefault();
    const next = place + strides[event.key as keyof typeof strides];
    onSelect(rows[Math.max(0, Math.min(rows.length - 1, next))] as number);
  };
  const press = (index: number): void => {
    onSelect(index);
    const [table, below] = [scroller.current, opened.current];
    if (table && below && below.offsetTop > table.offsetTop + table.offsetHeight)
      below.scrollIntoView({ block: "nearest" });
  };
  return (
    <div class="rows-and-detail">
      <div>
        <div
          ref={scroller}
          class={`rows ${name}${narrow ? " narrow" : ""}`}
          style={{ "--row": `${rowPx}px` }}
          role="grid"
          tabIndex={0}
          aria-label={label}
          aria-rowcount={rows.length + 1}
          aria-activedescendant={place >= first && place < end ? `${id}-${place}` : undefined}
          onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollTop)}
          onKeyDown={walk}
        >
          <div role="row" class="head" aria-rowindex={1}>
            {columns.map((column) => (
              <span key={column} role="columnheader">
                {column}
              </span>
            ))}
          </div>
          <div role="rowgroup" style={{ height: `${boxPx}px` }}>
            {Array.from(rows.subarray(first, end), (index, offset) => (
              <div
                key={index}
                id={`${id}-${first + offset}`}
                role="row"
                aria-rowindex={first + offset + 2}
                aria-selected={index === selected}
                title={hintOf?.(index)}
                style={{ top: `${scrollPx - topPx + (first + offset) * rowPx}px` }}
                onClick={() => press(index)}
              >
                {cellsOf(index).map((cell, column) => (
                  <span key={column} role="gridcell">
                    {cell}
                  </span>
                ))}
              </div>
            ))}
          </div>
        </div>
        <small class="row-count" role="status">
          {t(rows.length > 0 ? "run.filter.shown" : "run.filter.none", {
            shown: formatNumber(rows.length),
            total: formatNumber(total),
          })}
        </small>
      </div>
      <div ref={opened} class="row-detail">
        {children}
      </div>
    </div>
  );
}

/** The wanted row if it passes the filter, else the nearest after it that does. */
export function nearestRow(rows: Uint32Array, wanted: number): number | undefined {
  return rows[Math.min(firstFrom(rows, wanted), rows.length - 1)];
}
