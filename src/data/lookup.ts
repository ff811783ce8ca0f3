/** The record with this id, if there is one. Safe for ids from outside, such as `constructor`. */
export function find<T>(records: Readonly<Record<string, T>>, id: string): T | undefined {
  return Object.hasOwn(records, id) ? records[id] : undefined;
}

/** The record with this id, where loading has already checked that it exists. */
export function need<T>(records: Readonly<Record<string, T>>, id: string): T {
  const record = find(records, id);
  if (record === undefined) throw new Error(`No content has the id "${id}"`);
  return record;
}
