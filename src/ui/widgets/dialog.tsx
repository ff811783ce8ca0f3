// The widgets that the game, the studio and the admin page share. Start here.
import { X } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n.ts";
import { Button } from "./button.tsx";

const SETTLES_MS = 800;

interface DialogProps {
  /** Its class, for the layout. */
  readonly name: string;
  readonly title: string;
  readonly subtitle?: string | undefined;
  /** Stands at the end of the title's line. */
  readonly beside?: ComponentChildren;
  /** It opens unasked, under fingers that may still be fighting, so it takes no press for a moment. */
  readonly sudden?: boolean;
  readonly onClose?: () => void;
  readonly children: ComponentChildren;
  /** Buttons that stay in sight while the rest scrolls. */
  readonly footer?: ComponentChildren;
}

/** A glass panel in the middle of the screen. It takes the focus when it opens, and gives it back when it closes. */
export function Dialog(props: DialogProps): JSX.Element {
  const { name, title, subtitle, beside, sudden = false, onClose, children, footer } = props;
  const [settling, setSettling] = useState(sudden);
  const panel = useRef<HTMLElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    if (settling) {
      const timer = setTimeout(() => setSettling(false), SETTLES_MS);
      return () => clearTimeout(timer);
    }
    const before = document.activeElement;
    (panel.current?.querySelector<HTMLElement>(".primary") ?? panel.current)?.focus({ preventScroll: true });
    return () =>
      queueMicrotask(() => {
        if (before instanceof HTMLElement && document.activeElement === document.body && !before.closest(".hud"))
          before.focus();
      });
  }, [settling]);
  return (
    <div class="veil">
      <section
        ref={panel}
        class={`panel dialog ${name}`}
        role="dialog"
        aria-modal="true"
        aria-labelledby={titleId}
        tabIndex={-1}
        inert={settling}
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
