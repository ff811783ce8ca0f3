import { measureFirstDownload, measurePrecache, type Download } from "../build/budget.ts";
import { rounded } from "./figures.ts";

function rowOf({ files, total, script }: Download): object {
  return { files: files.length, kB: rounded(total / 1000), "of it JavaScript": rounded(script / 1000) };
}

console.log(`Each file of dist/ by itself, gzip at level 6. Until playable is all that the courtyard waits for; in all is the
service worker and every file on its list, the studio among them.`);
console.table({ "until playable": rowOf(measureFirstDownload("dist")), "in all": rowOf(measurePrecache("dist")) });
