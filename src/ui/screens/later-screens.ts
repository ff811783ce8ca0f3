import "../styles/challenge-map.css";
import "../styles/challenges.css";
import "../styles/picks.css";
import "../styles/result.css";
import "../styles/chart.css";

export { GateScreen } from "./gate.tsx";
export { ResultScreen } from "./result.tsx";
export { ChallengesScreen } from "./challenges.tsx";
export { SkillsDialog } from "./skills.tsx";
export { UpgradeScreen } from "./upgrade.tsx";
