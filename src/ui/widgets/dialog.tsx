import { X } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n.ts";
import { Button } from "./button.tsx";

interface DialogProps {
  /** Its class, for the layout. */
  readonly name: string;
  readonly title: string;
  readonly subtitle?: string | undefined;
  /** Stands at the end of the title's line. */
  readonly beside?: ComponentChildren;
  readonly onClose?: () => void;
  readonly children: ComponentChildren;
  /** Buttons that stay in sight while the rest scrolls. */
  readonly footer?: ComponentChildren;
}

/** A glass panel in the middle of the screen. It takes the focus when it opens, and gives it back when it closes. */
export function Dialog({ name, title, subtitle, beside, onClose, children, footer }: DialogProps): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const before = document.activeElement;
    (panel.current?.querySelector<HTMLElement>(".primary") ?? panel.current)?.focus({ preventScroll: true });
    return () =>
      queueMicrotask(() => {
        if (before instanceof HTMLElement && document.activeElement === document.body && !before.closest(".hud"))
          before.focus();
      });
  }, []);
  return (
    <div class="veil">
      <section
        ref={panel}
        class={`panel dialog ${name}`}
        role="dialog"
        aria-modal="true"
        aria-labelledby={titleId}
        tabIndex={-1}
      >
        <header>
          <div class="heading">
            <h2 id={titleId}>{title}</h2>
            {subtitle && <p>{subtitle}</p>}
          </div>
          {beside}
          {onClose && <Button kind="quiet" icon={X} label={t("app.close")} onPress={onClose} />}
        </header>
        <div class="body">{children}</div>
        {footer && <footer>{footer}</footer>}
      </section>
    </div>
  );
}
