import "../styles/siege-map.css";
import "../styles/siege.css";
import "../styles/picks.css";
import "../styles/result.css";
import "../styles/chart.css";

export { GateScreen } from "./gate.tsx";
export { ResultScreen } from "./result.tsx";
export { SiegeScreen } from "./siege.tsx";
export { SkillsDialog } from "./skills.tsx";
export { UpgradeScreen } from "./upgrade.tsx";
