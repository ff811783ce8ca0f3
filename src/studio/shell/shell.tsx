// The studio's frame: navigation, language and status. Start here.
import { Castle, Languages } from "lucide";
import type { ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { language, t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Icon } from "../../ui/widgets/icon.tsx";
import type { Workspace } from "../drafts/workspace.ts";
import { STUDIO_PAGES, type StudioPage, type PageProps } from "./pages.ts";
import { currentRoute, linkTo } from "./route.ts";
import { DraftCount, HistoryButtons, Warnings } from "./status.tsx";
import { Toast } from "./toast.tsx";

function PageView({ page, ...props }: PageProps & { readonly page: StudioPage }): JSX.Element | null {
  const [View, setView] = useState<ComponentType<PageProps> | null>(null);
  const [unloaded, setUnloaded] = useState(false);
  const [crash] = useErrorBoundary(reportError) as [unknown, unknown];
  useEffect(() => {
    page.load().then(
      (loaded) => setView(() => loaded),
      () => setUnloaded(true),
    );
  }, [page]);
  if (!unloaded && !crash) return View && <View {...props} />;
  return (
    <div class="page">
      <h1>{t(page.label)}</h1>
      <p class="note warning" role="alert">
        {t("studio.pageFailed")}
        <Button onPress={() => location.reload()}>{t("app.reload")}</Button>
      </p>
    </div>
  );
}

export function Shell({ workspace }: { readonly workspace: Workspace }): JSX.Element {
  const route = currentRoute();
  const page = STUDIO_PAGES.find(({ name }) => name === (route.path[0] ?? "")) ?? STUDIO_PAGES[0];
  const other = language.value === "ar" ? "en" : "ar";
  const title = page?.name ? `${t(page.label)} · ${t("studio.title")}` : t("studio.title");
  useEffect(() => void (document.title = title), [title]);
  return (
    <div id="studio">
      <header class="top-bar">
        <a class="brand" href={linkTo([])}>
          {t("studio.title")}
        </a>
        <nav aria-label={t("studio.nav.label")}>
          {STUDIO_PAGES.map((one) => (
            <a key={one.name} href={linkTo([one.name])} aria-current={one === page ? "page" : undefined}>
              <Icon shape={one.icon} />
              <span>{t(one.label)}</span>
              {one.name === "drafts" && <DraftCount workspace={workspace} />}
            </a>
          ))}
        </nav>
        <div class="tools">
          <HistoryButtons workspace={workspace} />
          <Button kind="quiet" icon={Languages} onPress={() => (language.value = other)}>
            <span class="language" lang={other}>
              {t("start.otherLanguage")}
            </span>
          </Button>
          <a class="button quiet round" href="./" aria-label={t("studio.nav.game")} title={t("studio.nav.game")}>
            <Icon shape={Castle} />
          </a>
        </div>
      </header>
      <Warnings workspace={workspace} page={page?.name ?? ""} />
      <main>{page && <PageView key={page.name} page={page} workspace={workspace} route={route} />}</main>
      <Toast />
    </div>
  );
}
