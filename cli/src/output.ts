export interface JsonOption {
  json?: boolean;
}

/** Prints a command's result: the data itself with `--json`, and otherwise its description. */
export function printData<Data>(
  options: JsonOption,
  data: Data,
  describe: (data: Data) => string,
): void {
  console.log(options.json ? JSON.stringify(data) : describe(data));
}

/** Aligns rows of cells in columns. */
export function formatTable(rows: readonly (readonly string[])[]): string {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  }
  const pad = (cell: string, column: number): string => cell.padEnd(widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

export function formatEuros(cents: number): string {
  return `${cents < 0 ? '-' : ''}€${(Math.abs(cents) / 100).toFixed(2)}`;
}

/** An error in words, with the network fault that `fetch` and `connect` keep behind it. */
export function describeError(error: unknown): string {
  if (error instanceof AggregateError && !error.message) return describeError(error.errors[0]);
  if (error instanceof TypeError && error.cause) return describeError(error.cause);
  return error instanceof Error ? error.message : String(error);
}
