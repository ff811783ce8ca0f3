// Small widgets that the studio and the admin page share. Start with this one.
import { createPortal, type ComponentChildren, type JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../../ui/widgets/dialog.tsx";

interface ModalProps {
  readonly title: string;
  readonly width?: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
  readonly footer?: ComponentChildren;
}

/** The game's dialog over the page, which takes no input meanwhile. Escape closes it. */
export function Modal({ width = "32rem", ...dialog }: ModalProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const close = useRef(dialog.onClose);
  close.current = dialog.onClose;
  useLayoutEffect(() => {
    const page = document.querySelector("#studio, #admin");
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") close.current();
    };
    page?.setAttribute("inert", "");
    addEventListener("keydown", onKey);
    holder.current?.querySelector<HTMLElement>("[autofocus]")?.focus();
    return () => {
      page?.removeAttribute("inert");
      removeEventListener("keydown", onKey);
    };
  }, []);
  return createPortal(
    <div ref={holder} class="modal" style={{ "--width": width }}>
      <Dialog name="" {...dialog} />
    </div>,
    document.body,
  );
}
