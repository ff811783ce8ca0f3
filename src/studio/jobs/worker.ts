import { serve, type JobRequest } from "./job.ts";
import { JOBS } from "./jobs.ts";

addEventListener("message", ({ data }: MessageEvent<JobRequest>) => {
  serve(JOBS, data, (reply, transfer) => postMessage(reply, { transfer }));
});
