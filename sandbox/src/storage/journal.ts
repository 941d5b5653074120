import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { replaceFile } from './state-file';

interface Row {
  id: string;
}

/** Rows are never changed in place: `put` a changed copy. */
export interface Table<Stored extends Row> {
  get(id: string | null): Stored | undefined;
  /** Oldest first. */
  all(): Stored[];
  put(row: Stored): Stored;
}

export interface Journal {
  table<Stored extends Row>(name: string): Table<Stored>;
  /** Stores every `put` of a synchronous action, or none if it throws or the process is killed. */
  atomically<Result>(action: () => Result): Result;
}

type Entry = [table: string, row: Row];

interface Change {
  entry: Entry;
  previous: Row | undefined;
}

/** Tables in memory, kept as a file with one line of JSON for each action. */
export function openJournal(path: string): Journal {
  const tables = new Map<string, Map<string, Row>>();
  let changes: Change[] | undefined;

  function rowsOf(name: string): Map<string, Row> {
    const rows = tables.get(name) ?? new Map<string, Row>();
    tables.set(name, rows);
    return rows;
  }

  function atomically<Result>(action: () => Result): Result {
    if (changes) return action();
    const made: Change[] = [];
    changes = made;
    try {
      const result = action();
      if (made.length > 0) appendFileSync(path, toLine(made.map(({ entry }) => entry)));
      return result;
    } catch (error) {
      for (const { entry, previous } of made.reverse()) {
        const [name, { id }] = entry;
        if (previous) rowsOf(name).set(id, previous);
        else rowsOf(name).delete(id);
      }
      throw error;
    } finally {
      changes = undefined;
    }
  }

  for (const [name, row] of readEntries(path)) rowsOf(name).set(row.id, row);
  // Rewriting drops replaced rows, and the half line that a killed process may have left.
  const latest = [...tables].flatMap(([name, rows]) =>
    [...rows.values()].map((row) => toLine([[name, row]])),
  );
  replaceFile(path, latest.join(''));

  return {
    atomically,
    table<Stored extends Row>(name: string): Table<Stored> {
      const rows = rowsOf(name) as Map<string, Stored>;
      return {
        get: (id) => (id === null ? undefined : rows.get(id)),
        all: () => [...rows.values()],
        put: (row) =>
          atomically(() => {
            changes?.push({ entry: [name, row], previous: rows.get(row.id) });
            rows.set(row.id, row);
            return row;
          }),
      };
    },
  };
}

function toLine(entries: Entry[]): string {
  return `${JSON.stringify(entries)}\n`;
}

function readEntries(path: string): Entry[] {
  if (!existsSync(path)) return [];
  const wholeLines = readFileSync(path, 'utf8').split('\n').slice(0, -1);
  return wholeLines.flatMap((line, index) => {
    try {
      return JSON.parse(line) as Entry[];
    } catch (cause) {
      throw new Error(
        `Line ${index + 1} of the sandbox's file ${path} is damaged. Restore the file or delete it.`,
        { cause },
      );
    }
  });
}
