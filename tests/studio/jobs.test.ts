import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Refusal } from "../../src/sim/errors.ts";
import { serve } from "../../src/studio/jobs/job.ts";
import { JobRunner } from "../../src/studio/jobs/runner.ts";

const NO = { ar: "لا", en: "No" };
const JOBS = {
  double(input) {
    if (input < 0) throw new Refusal(NO);
    return input * 2;
  },
};

/** A runner whose workers do a job only when told to. */
function setUp() {
  const workers = [];
  const runner = new JobRunner("double", () => {
    const worker = {
      asked: [],
      ended: false,
      postMessage: (request) => worker.asked.push(request),
      terminate: () => (worker.ended = true),
      work: () => serve(JOBS, worker.asked.at(-1), (data) => worker.onmessage({ data })),
    };
    workers.push(worker);
    return worker;
  });
  return { runner, workers };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("counts only the latest of several requests, and never starts those between", async () => {
  const { runner, workers } = setUp();
  const answers = Promise.all([1, 2, 3].map((input) => runner.run(input)));
  workers[0].work();
  expect(runner.state.value).toMatchObject({ status: "running", last: null });
  workers[0].work();
  expect(await answers).toEqual([undefined, undefined, 6]);
  expect(workers[0].asked.map(({ input }) => input)).toEqual([1, 3]);
  vi.runAllTimers();
  expect(workers.map(({ ended }) => ended)).toEqual([false]);
});

it("ends the worker of an overtaken job that goes on, and ignores its last word", () => {
  const { runner, workers } = setUp();
  runner.run(1);
  runner.run(2);
  vi.runAllTimers();
  workers[0].work();
  workers[1].onmessage({ data: { kind: "progress", share: 0.4 } });
  expect(runner.state.value).toMatchObject({ status: "running", share: 0.4, last: null });
  workers[1].work();
  expect([workers[0].ended, runner.state.value.last]).toEqual([true, { input: 2, output: 4 }]);
});

it("keeps the last result through a cancel, a refusal and a worker that breaks", async () => {
  const { runner, workers } = setUp();
  runner.run(1);
  workers[0].work();
  const cancelled = runner.run(2);
  runner.cancel();
  expect([await cancelled, workers[0].ended, runner.state.value.status]).toEqual([undefined, true, "cancelled"]);
  runner.run(-1);
  workers[1].work();
  expect(runner.state.value).toMatchObject({ status: "failed", cause: NO });
  runner.run(5);
  workers[1].onerror({ message: "out of memory" });
  expect(runner.state.value).toMatchObject({ cause: { en: expect.stringMatching("memory") }, last: { output: 2 } });
});

it("hands typed arrays over instead of copying them", () => {
  const column = new Float64Array(4);
  const post = vi.fn();
  serve({ rows: () => ({ log: { column, again: column } }) }, { name: "rows" }, post);
  expect(post.mock.calls[0][1]).toEqual([column.buffer]);
});
