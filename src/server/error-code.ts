/** The system's name for a failure, such as `ENOENT`, or else the error in words. */
export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? String(error);
}
