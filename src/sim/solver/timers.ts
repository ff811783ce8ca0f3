import { reached } from "../../combat/tolerance.ts";

export interface Timer {
  dueS: number;
  /** Its index in the heap that holds it. */
  heapIndex: number;
}

/** A binary heap: the earliest timer is first, and any timer is added, moved or removed in logarithmic time. */
export type TimerHeap<T extends Timer> = T[];

function put<T extends Timer>(heap: TimerHeap<T>, timer: T, index: number): void {
  heap[index] = timer;
  timer.heapIndex = index;
}

/** Puts a timer where it belongs, after its `dueS` has changed. */
export function moveTimer<T extends Timer>(heap: TimerHeap<T>, timer: T): void {
  const { dueS } = timer;
  let index = timer.heapIndex;
  while (index > 0) {
    const parentIndex = (index - 1) >> 1;
    const parent = heap[parentIndex] as T;
    if (parent.dueS <= dueS) break;
    put(heap, parent, index);
    index = parentIndex;
  }
  for (let child = 2 * index + 1; child < heap.length; child = 2 * index + 1) {
    if (child + 1 < heap.length && (heap[child + 1] as T).dueS < (heap[child] as T).dueS) child++;
    if ((heap[child] as T).dueS >= dueS) break;
    put(heap, heap[child] as T, index);
    index = child;
  }
  put(heap, timer, index);
}

export function addTimer<T extends Timer>(heap: TimerHeap<T>, timer: T): void {
  timer.heapIndex = heap.push(timer) - 1;
  moveTimer(heap, timer);
}

export function removeTimer<T extends Timer>(heap: TimerHeap<T>, timer: T): void {
  const last = heap.pop() as T;
  if (last === timer) return;
  last.heapIndex = timer.heapIndex;
  moveTimer(heap, last);
}

/** Infinity when there is no timer. */
export function firstDueS(heap: TimerHeap<Timer>): number {
  return heap.length > 0 ? (heap[0] as Timer).dueS : Infinity;
}

/** The timers that are due at `nowS`, in no particular order. They stay in the heap. */
export function dueTimers<T extends Timer>(heap: TimerHeap<T>, nowS: number): T[] {
  if (!reached(nowS, firstDueS(heap))) return [];
  const due = [heap[0] as T];
  // The loop also visits the timers that it appends.
  for (let index = 0; index < due.length; index++) {
    const { heapIndex } = due[index] as T;
    const end = Math.min(heap.length, 2 * heapIndex + 3);
    for (let child = 2 * heapIndex + 1; child < end; child++) {
      if (reached(nowS, (heap[child] as T).dueS)) due.push(heap[child] as T);
    }
  }
  return due;
}
