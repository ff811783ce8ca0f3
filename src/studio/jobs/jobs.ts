import { LAB_JOBS } from "../lab/jobs.ts";
import { RUN_JOBS } from "../run/jobs.ts";
import type { Job } from "./job.ts";

/** Every job, by name. Only the worker imports the values: a page takes the types alone. */
export const JOBS = { ...RUN_JOBS, ...LAB_JOBS } satisfies Record<string, Job>;

export type JobName = keyof typeof JOBS;
export type InputOf<N extends JobName> = Parameters<(typeof JOBS)[N]>[0];
export type OutputOf<N extends JobName> = ReturnType<(typeof JOBS)[N]>;
