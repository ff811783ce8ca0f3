/** Asks the browser never to evict the save, and tells whether it agreed. Over plain HTTP there is no way to ask. */
export async function requestPersistence(): Promise<boolean> {
  try {
    return (await navigator.storage.persisted()) || (await navigator.storage.persist());
  } catch {
    return false;
  }
}
