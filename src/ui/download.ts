/** Long enough for a slow phone to have started saving the file. */
const KEEP_URL_MS = 60_000;

export function download(fileName: string, file: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

export function downloadJson(fileName: string, value: unknown): void {
  download(fileName, new Blob([JSON.stringify(value)], { type: "application/json" }));
}
