export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** `console.table` would put a text in quotes. */
export function rounded(value: number, decimals = 0): number {
  return Number(value.toFixed(decimals));
}
