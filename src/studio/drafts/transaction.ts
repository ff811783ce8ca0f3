import type { IDBPTransaction } from "idb";

/** Waits for a transaction and the work in it. If the work fails, nothing of it is written. */
export async function finishWriting(
  transaction: Pick<IDBPTransaction, "done" | "error" | "abort">,
  work: Promise<void>,
): Promise<void> {
  await Promise.all([work, transaction.done]).catch((error: unknown) => {
    // A request that fails aborts the transaction by itself, but one that is refused at once does not.
    if (!transaction.error) transaction.abort();
    throw transaction.error ?? error;
  });
}
