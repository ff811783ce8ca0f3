export { survey } from "../scenery/castle/survey.ts";
