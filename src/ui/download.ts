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

/** `2027-01-04-093000`, by the device's own calendar and clock, for a file's name. */
export function localMoment(ms: number): string {
  const local = new Date(ms - new Date(ms).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
}

/** `2027-01-04`, by the device's own calendar, for a file's name. */
export function localDay(ms: number): string {
  return localMoment(ms).slice(0, 10);
}
