/** Ctrl+C, a service manager's stop, the closing of the terminal, and Ctrl+Break on Windows. */
export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"] as const;
