import { recordHistory } from '../../domain/history/record-history';
import { keepPlace } from '../../domain/licences/offline-devices';
import type { Shop } from '../../domain/shop';
import { inTurn } from '../../platform/database/take-turns';
import { ProblemError } from '../../platform/http/problem';
import { claimsOf } from './entitlement';
import {
  planOffline,
  type OfflineActivation,
  type OfflineRequest,
  type School,
} from './plan-offline';
import type { Signer } from './signing-keys';

/** A request that was refused, or could not be read, spoils no other. */
export type OrRefusal<Value> = Value | ProblemError;

export type SignedActivation = OfflineActivation & { token: string };

export function isAccepted<Value>(value: OrRefusal<Value>): value is Value {
  return !(value instanceof ProblemError);
}

export function orRefusal<Value>(work: () => Value): OrRefusal<Value> {
  try {
    return work();
  } catch (error) {
    if (error instanceof ProblemError) return error;
    throw error;
  }
}

/** What each of the requests would do, in their order. */
export async function previewOffline(
  shop: Shop,
  school: School,
  requests: OrRefusal<OfflineRequest>[],
  { lock = false } = {},
): Promise<OrRefusal<OfflineActivation>[]> {
  const plan = await planOffline(shop, school, requests.filter(isAccepted), { lock });
  return requests.map((one) => (isAccepted(one) ? orRefusal(() => plan(one)) : one));
}

export async function activateOffline(
  shop: Shop,
  signer: Signer,
  school: School,
  requests: OrRefusal<OfflineRequest>[],
): Promise<OrRefusal<SignedActivation>[]> {
  const outcomes = await inTurn(shop.db, async (db) => {
    const planned = await previewOffline({ ...shop, db }, school, requests, { lock: true });
    const at = shop.now();
    const accepted = planned.filter(isAccepted);
    for (const { licence, deviceId, name, until } of accepted) {
      await keepPlace(db, { licenceId: licence.id, deviceId, name }, until, at);
    }
    const entry = { at, kind: 'device-activated-offline', customerId: school.customer.id };
    const news = accepted.filter(({ keptUntil, until }) => !keptUntil || keptUntil < until);
    await recordHistory(
      db,
      news.map(({ licence, name, until }) => ({
        ...entry,
        actor: 'customer',
        licenceId: licence.id,
        detail: { device: name, until },
      })),
    );
    return planned;
  });

  const now = shop.now();
  async function sign(activation: OfflineActivation): Promise<SignedActivation> {
    const { licence, product, deviceId, until } = activation;
    const claims = claimsOf(shop, licence, product, deviceId, { now, until });
    const token = await signer.sign({ ...claims, validUntil: until.toISOString(), offline: true });
    return { ...activation, token };
  }
  return Promise.all(outcomes.map(async (one) => (isAccepted(one) ? sign(one) : one)));
}
