import { Castle, LogOut, RefreshCw } from "lucide";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Account } from "../net/api/accounts.ts";
import { currentRoute, linkTo } from "../studio/shell/route.ts";
import { Toast } from "../studio/shell/toast.tsx";
import { t } from "../ui/i18n.ts";
import { Button } from "../ui/widgets/button.tsx";
import { Icon } from "../ui/widgets/icon.tsx";
import { Door, LanguageButton } from "./door.tsx";
import { ADMIN_PAGES } from "./pages.ts";
import { Select } from "./parts/form.tsx";
import { isAdmin, leave, refresh, visit } from "./realm.ts";

function Shell({ staff }: { readonly staff: Account }): JSX.Element {
  const route = currentRoute();
  const [name, id] = route.path;
  const pages = ADMIN_PAGES.filter(({ forAdmins }) => !forAdmins || isAdmin());
  const page = pages.find((one) => one.name === name) ?? ADMIN_PAGES[0];
  const { View, One } = page;
  const main = useRef<HTMLElement>(null);
  const title = `${t(`admin.nav.${page.name}`)} · ${t("admin.title")}`;
  useEffect(() => void (document.title = title), [title]);
  useLayoutEffect(() => main.current?.scrollTo(0, 0), [page, id]);
  return (
    <div id="admin">
      <header class="top-bar">
        <a class="brand" href={linkTo([])}>
          <span>{t("admin.title")}</span>
        </a>
        <Select
          label={t("admin.sections")}
          bare
          options={pages.map((one) => [one.name, t(`admin.nav.${one.name}`)])}
          value={page.name}
          onChange={(next) => route.go([next])}
        />
        <div class="tools">
          <span class="who">
            <bdi>{staff.name}</bdi>
            <span class="badge">{t(`admin.roles.${staff.role}`)}</span>
          </span>
          <Button kind="quiet" icon={RefreshCw} label={t("admin.refresh")} onPress={refresh} />
          <LanguageButton />
          <a class="button quiet round game" href="./" aria-label={t("admin.game")} title={t("admin.game")}>
            <Icon shape={Castle} />
          </a>
          <Button kind="quiet" icon={LogOut} label={t("admin.door.leave")} onPress={leave} />
        </div>
      </header>
      <nav class="side" aria-label={t("admin.sections")}>
        {pages.map((one) => (
          <a key={one.name} href={linkTo([one.name])} aria-current={one === page ? "page" : undefined}>
            <Icon shape={one.icon} />
            {t(`admin.nav.${one.name}`)}
          </a>
        ))}
      </nav>
      <main ref={main}>
        <div class="page">{One && id !== undefined ? <One key={id} id={id} /> : <View />}</div>
      </main>
    </div>
  );
}

export function App(): JSX.Element {
  const { value } = visit;
  return (
    <>
      {value.stage === "inside" ? (
        <Shell staff={value.staff} />
      ) : (
        value.stage !== "looking" && <Door stage={value.stage} />
      )}
      <Toast />
    </>
  );
}
