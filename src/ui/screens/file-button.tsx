import type { IconNode } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../widgets/button.tsx";

interface FileButtonProps {
  readonly icon: IconNode;
  readonly onPick: (file: File) => void;
  readonly children: ComponentChildren;
}

/** It offers every file, because iOS greys out those that an `accept` list names by an ending that it does not know. */
export function FileButton({ icon, onPick, children }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) onPick(file);
    // Otherwise picking the same file again, once mended, would not count as a change.
    input.value = "";
  };
  return (
    <>
      <Button icon={icon} onPress={() => picker.current?.click()}>
        {children}
      </Button>
      <input ref={picker} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
