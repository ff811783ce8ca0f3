import type { IconNode } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./icon.tsx";

interface ButtonProps {
  readonly onPress: () => void;
  readonly kind?: "primary" | "plain" | "quiet" | "danger";
  readonly icon?: IconNode;
  /** The name of a button that shows only its icon. */
  readonly label?: string;
  readonly children?: ComponentChildren;
}

export function Button({ onPress, kind = "plain", icon, label, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${kind}${label ? " round" : ""}`}
      aria-label={label}
      title={label}
      onClick={onPress}
    >
      {icon && <Icon shape={icon} />}
      {children}
    </button>
  );
}
