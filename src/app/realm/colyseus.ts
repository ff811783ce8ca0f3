// A chunk of its own, which the offline copy goes without (tools/build/pwa.ts).
export { Client } from "colyseus.js";
