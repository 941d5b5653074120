import type { PGlite } from '@electric-sql/pglite';
import {
  CompiledQuery,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';

export function pgliteDialect(engine: PGlite): Dialect {
  return {
    createAdapter: () => new PostgresAdapter(),
    createDriver: () => createDriver(engine),
    createIntrospector: (db) => new PostgresIntrospector(db),
    createQueryCompiler: () => new PostgresQueryCompiler(),
  };
}

/** PGlite is one connection, so callers take turns: else they would share each other's transactions. */
function createDriver(engine: PGlite): Driver {
  const connection: DatabaseConnection = {
    async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
      const { rows, affectedRows = 0 } = await engine.query<Row>(sql, [...parameters]);
      return { rows, numAffectedRows: BigInt(affectedRows) };
    },
    streamQuery() {
      throw new Error('The embedded database cannot stream rows.');
    },
  };
  const run = async (statement: string): Promise<void> => {
    await connection.executeQuery(CompiledQuery.raw(statement));
  };
  let lastTurn = Promise.resolve();
  let endTurn = (): void => {};

  async function acquireConnection(): Promise<DatabaseConnection> {
    const previous = lastTurn;
    let end = (): void => {};
    lastTurn = new Promise((resolve) => (end = resolve));
    await previous;
    endTurn = end;
    return connection;
  }

  return {
    async init() {},
    acquireConnection,
    beginTransaction: () => run('begin'),
    commitTransaction: () => run('commit'),
    rollbackTransaction: () => run('rollback'),
    // Its queries never yield to the event loop, so a long job would starve every request.
    releaseConnection: async () => void setImmediate(endTurn),
    async destroy() {
      await acquireConnection();
      await engine.close();
      endTurn();
    },
  };
}
