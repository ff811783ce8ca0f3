import { FlaskConical, House, Layers, ListChecks, Pencil, Swords, type IconNode } from "lucide";
import type { ComponentType } from "preact";
import type { TextKey } from "../../ui/i18n.ts";
import type { Workspace } from "../drafts/workspace.ts";
import type { StudioRoute } from "./route.ts";

export interface PageProps {
  readonly workspace: Workspace;
  readonly route: StudioRoute;
}

export interface StudioPage {
  /** The first step of its address. */
  readonly name: string;
  readonly label: TextKey;
  readonly icon: IconNode;
  /** A page's code is fetched when it is first opened. It draws its own `h1`. */
  readonly load: () => Promise<ComponentType<PageProps>>;
}

function page(name: string, label: TextKey, icon: IconNode, load: StudioPage["load"]): StudioPage {
  return { name, label, icon, load };
}

/** In the order of the navigation. */
export const STUDIO_PAGES: readonly StudioPage[] = [
  page("", "studio.nav.home", House, async () => (await import("./home.tsx")).HomePage),

  // Changing content
  page("edit", "studio.nav.edit", Pencil, async () => (await import("../editors/page.tsx")).EditPage),
  page("drafts", "studio.nav.drafts", Layers, async () => (await import("../editors/drafts-page.tsx")).DraftsPage),

  // Running a battle
  page("run", "run.nav", Swords, async () => (await import("../run/page.tsx")).RunPage),

  // Questioning it
  page("lab", "lab.title", FlaskConical, async () => (await import("../lab/lab-page.tsx")).LabPage),
  page(
    "tests",
    "lab.tests.tab",
    ListChecks,
    async () => (await import("../reference/reference-page.tsx")).ReferencePage,
  ),
];
