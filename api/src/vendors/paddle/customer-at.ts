import type { Connection } from './connection';
import { PaddleRefusal } from './errors';

/** The id of Paddle's customer at an address, made or brought back if need be. */
export async function customerAt(paddle: Connection, email: string): Promise<string> {
  try {
    return (await paddle.read((sdk) => sdk.customers.create({ email }))).id;
  } catch (error) {
    if (!(error instanceof PaddleRefusal) || error.code !== 'customer_already_exists') throw error;
    const [known] = await paddle.read((sdk) =>
      sdk.customers.list({ email: [email], status: ['active', 'archived'] }).next(),
    );
    if (!known) throw error;
    if (known.status === 'archived') {
      await paddle.read((sdk) => sdk.customers.update(known.id, { status: 'active' }));
    }
    return known.id;
  }
}
