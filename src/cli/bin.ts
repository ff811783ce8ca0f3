#!/usr/bin/env node
import { main } from "./main.ts";

// A reader such as `head` may stop listening, which is no fault of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") console.error(`stdout: ${error.message}`);
  process.exit(error.code === "EPIPE" ? process.exitCode : 2);
});

process.exitCode = await main(process.argv.slice(2), process);
