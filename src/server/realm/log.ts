import { pino, type DestinationStream, type Logger } from "pino";

/** A database's error also carries the row at fault, and Redis's the command, which may hold a password. */
function plainError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, code } = error as NodeJS.ErrnoException;
  return { type: name, message, code, stack };
}

/** A line of JSON for each entry. */
export function openLog(level: string, destination: DestinationStream): Logger {
  return pino({ level, serializers: { err: plainError } }, destination);
}
