import path from "node:path";
import type { Plugin } from "vite";

const WORKER = /new Worker\(new URL\("(\.[^"]+)", import\.meta\.url\)/g;

/** Makes each worker an entry of its page's bundle. Vite would bundle it apart, with a second copy of all that they share. */
export function sharedWorkers(): Plugin {
  return {
    name: "castle-war:shared-workers",
    apply: "build",
    enforce: "pre",
    transform: {
      filter: { id: /\/src\/.+\.tsx?$/, code: "new Worker(" },
      handler(code, id) {
        return code.replace(WORKER, (_, file: string) => {
          const chunk = this.emitFile({ type: "chunk", id: path.resolve(path.dirname(id), file) });
          return `new Worker(import.meta.ROLLUP_FILE_URL_${chunk}`;
        });
      },
    },
  };
}
