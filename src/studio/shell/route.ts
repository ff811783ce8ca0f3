import { signal, type Signal } from "@preact/signals";

type Query = Readonly<Record<string, string | undefined>>;

/** The address after `#`: `#/edit/cards/kern?tab=stats`. */
export interface StudioRoute {
  /** `["edit", "cards", "kern"]`: the first is the page. */
  readonly path: readonly string[];
  readonly query: URLSearchParams;
  /** Opens another place, which Back leaves again. */
  go(path: readonly string[], query?: Query): void;
  /** Changes these entries of the query, or drops those that are `undefined`, with no step in the history. */
  setQuery(query: Query): void;
}

let watched: Signal<string> | undefined;

function watchHash(): Signal<string> {
  const hash = signal(location.hash);
  addEventListener("hashchange", () => (hash.value = location.hash));
  return hash;
}

/** The `href` of a place in the studio. */
export function linkTo(path: readonly string[], query: Query = {}): string {
  const entries = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const search = new URLSearchParams(entries).toString();
  return `#/${path.map(encodeURIComponent).join("/")}${search && `?${search}`}`;
}

function decodeStep(step: string): string {
  try {
    return decodeURIComponent(step);
  } catch {
    return step;
  }
}

function parse(address: string): Pick<StudioRoute, "path" | "query"> {
  const [steps = "", ...search] = address.replace(/^#/, "").split("?");
  return { path: steps.split("/").filter(Boolean).map(decodeStep), query: new URLSearchParams(search.join("?")) };
}

/** Reading it in a component redraws the component when the address changes. */
export function currentRoute(): StudioRoute {
  const hash = (watched ??= watchHash());
  return {
    ...parse(hash.value),
    go(path, query) {
      location.hash = linkTo(path, query);
      hash.value = location.hash;
    },
    setQuery(more) {
      const { path, query } = parse(location.hash);
      history.replaceState(null, "", linkTo(path, { ...Object.fromEntries(query), ...more }));
      hash.value = location.hash;
    },
  };
}
