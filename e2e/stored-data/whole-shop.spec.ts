import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { root } from '../support/command';
import { createDatabase, postgresUrl, query } from '../support/database';
import { startShop } from '../support/shop';
import { send } from '../support/shop-client';
import { unpackDataDir } from './archive';
import { jo, people, signInAs } from './fill-shop';
import { readShop, search } from './read-shop';
import { setClock } from './sandbox-files';

const fixtures = path.join(root, 'e2e/stored-data/fixtures');
const stores = { embedded: 'a DATA_DIR', postgresql: 'a PostgreSQL dump' };

const inOneSpelling = (answer) =>
  JSON.parse(JSON.stringify(answer).replaceAll(jo.unicode, jo.ascii));
const keysOf = (licences) => licences.map(({ key }) => key).sort();

for (const version of readdirSync(fixtures)) {
  for (const [engine, store] of Object.entries(stores)) {
    const file = (name: string) => path.join(fixtures, version, engine, name);
    const { recordedAt, known, answers, josSearches } = JSON.parse(
      readFileSync(file('recording.json'), 'utf8'),
    );

    // The tests share a shop, so the one that compares comes before the one that changes it.
    test.describe(`${store} of ${version}`, () => {
      test.skip(engine === 'postgresql' && !postgresUrl, 'Needs TEST_DATABASE_URL');
      let shop, database;

      test.beforeAll(async () => {
        if (engine === 'postgresql') {
          database = await createDatabase();
          await query(database.url, readFileSync(file('database.sql'), 'utf8'));
        }
        const DATA_DIR = unpackDataDir(file('data-dir.tar.br'));
        setClock(DATA_DIR, recordedAt);
        shop = await startShop({ DATA_DIR, DATABASE_URL: database?.url ?? '' });
      });

      test.afterAll(async () => {
        await shop?.close();
        await database?.drop();
      });

      test('answers customers and the operator as that version did', async () => {
        expect(inOneSpelling(await readShop(shop, known))).toMatchObject(inOneSpelling(answers));
      });

      test('goes on with its pending order, open transfer, devices and replaced key', async () => {
        await shop.pay(known.pendingOrder.transactionId);
        expect((await shop.fulfilled(known.pendingOrder)).keys).toHaveLength(1);

        const recipient = await signInAs(shop, people.recipient);
        const [offer] = answers.customers[people.recipient].transfers.incoming;
        await recipient(`transfers/${offer.id}/accept`, {});
        expect((await recipient('licences')).licences).toHaveLength(2);

        const refresh = async (key: string) => {
          const body = { key, deviceId: 'tablet', deviceName: 'The tablet' };
          return (await send(`${shop.url}/api/activations/refresh`, { body })).json();
        };
        const [seat] = answers.customers[people.student].heldSeats;
        expect(await refresh(seat.key)).toHaveProperty('token');
        expect(await refresh(known.replacedKey)).toMatchObject({ code: 'unknown-key' });
      });

      test('has one customer for both spellings of an international domain', async () => {
        const both = (list: string) => inOneSpelling(josSearches).flatMap((found) => found[list]);
        const keys = [...new Set(keysOf(both('licences')))];
        expect(keys).toHaveLength(2);

        // Before Jo signs in, which would move the licences by itself.
        for (const spelling of Object.values(jo)) {
          const found = inOneSpelling(await search(shop, spelling));
          expect.soft(keysOf(found.licences), spelling).toEqual(keys);
          for (const list of ['licences', 'orders', 'subscriptions', 'timeline']) {
            const rows = both(list).map((row) => expect.objectContaining(row));
            expect
              .soft(found[list], `${list} of ${spelling}`)
              .toEqual(expect.arrayContaining(rows));
          }
        }
        for (const spelling of [jo.unicode, jo.ascii]) {
          const ask = await signInAs(shop, spelling);
          expect(keysOf((await ask('licences')).licences), spelling).toEqual(keys);
        }
      });
    });
  }
}
