/** Reads the stored save in a backup's shape, after putting `value` in its place if one is given. */
export function storedSave(page, value = undefined) {
  return page.evaluate(async (replacement) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    // Opening a database that the game has not made yet would make an empty one.
    if (!(await indexedDB.databases()).some(({ name }) => name === "castle-war")) return undefined;
    const database = await done(indexedDB.open("castle-war"));
    const transaction = database.transaction(["saves", "pages", "heroes"], "readwrite");
    database.close();
    if (replacement !== undefined) await done(transaction.objectStore("saves").put(replacement, "current"));
    const head = await done(transaction.objectStore("saves").get("current"));
    if (!head?.parts) return head;
    const { parts, ...save } = head;
    const partsIn = (store) =>
      done(transaction.objectStore(store).getAll(IDBKeyRange.bound([parts.saveId, 0], [parts.saveId, Infinity])));
    const entries = [...(await partsIn("pages")).flat(), ...save.progress.entries];
    const heroes = (await partsIn("heroes")).filter((record) => "hero" in record).map(({ hero }) => hero);
    return { ...save, progress: { ...save.progress, entries }, heroes };
  }, value);
}
