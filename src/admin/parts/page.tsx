// The pieces that admin pages are built from: frames, forms, tables and paged lists. Start here, with the frame.
import { ArrowLeft, Copy } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { currentRoute, linkTo } from "../../studio/shell/route.ts";
import { announce } from "../../studio/shell/toast.tsx";
import { Tabs } from "../../studio/widgets/tabs.tsx";
import { t } from "../../ui/i18n.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Icon } from "../../ui/widgets/icon.tsx";

interface HeadProps {
  readonly title: string;
  readonly about?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** A page about one thing leads back to its list. */
export function Head({ title, about, children }: HeadProps): JSX.Element {
  const [list = "", one] = currentRoute().path;
  return (
    <header class="head">
      {one !== undefined && (
        <a class="button quiet round mirrored" href={linkTo([list])} aria-label={t("admin.back")}>
          <Icon shape={ArrowLeft} />
        </a>
      )}
      <div>
        <h1>
          <bdi>{title}</bdi>
        </h1>
        {about && <div class="muted cluster">{about}</div>}
      </div>
      {children}
    </header>
  );
}

export function AdminCard({ title, children }: Omit<HeadProps, "about">): JSX.Element {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Facts({ facts }: { readonly facts: readonly (readonly [string, ComponentChildren])[] }): JSX.Element {
  return (
    <dl class="facts">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

type Section = readonly [name: string, caption: string, View: () => JSX.Element];

/** Each tab starts with no search and no filter. */
export function Sections({
  label,
  sections,
}: {
  label: string;
  sections: readonly [Section, ...Section[]];
}): JSX.Element {
  const route = currentRoute();
  const [chosen, , View] = sections.find(([name]) => name === route.query.get("tab")) ?? sections[0];
  const tabs = sections.map(([name, caption]) => [name, caption] as const);
  return (
    <Tabs label={label} tabs={tabs} chosen={chosen} onChoose={(tab) => route.go(route.path, { tab })}>
      <View key={chosen} />
    </Tabs>
  );
}

export function CopyButton({ text }: { readonly text: string }): JSX.Element {
  // Over plain HTTP there is no clipboard at all.
  const copy = async (): Promise<void> => navigator.clipboard.writeText(text);
  const press = (): void =>
    void copy().then(
      () => announce(t("admin.copied")),
      () => announce(t("admin.notCopied")),
    );
  return (
    <Button icon={Copy} onPress={press}>
      {t("admin.copy")}
    </Button>
  );
}
