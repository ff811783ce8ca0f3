import type { ComponentChildren, JSX } from "preact";
import type { Look } from "../../data/schemas/look.ts";
import "../styles/vista.css";

/** The citadel's skyline under the sky of a look. */
export function Vista({ look, children }: { look: Look; children?: ComponentChildren }): JSX.Element {
  const { sky, fog, disc, stars } = look;
  const colours = { "--sky": sky, "--fog": fog, "--disc": disc?.colour, "--halo": disc?.glow, "--starlight": stars };
  return (
    <div class="vista" style={colours}>
      {children}
    </div>
  );
}
