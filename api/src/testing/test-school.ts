import { randomUUID } from 'node:crypto';
import type { HeldSeat, HeldSeatPage, LicenceSummary } from '@aerodeck/shared-domain';
import { addDays, daysIn } from '../platform/time';
import type { Answer } from './send';
import { products, type TestCustomer } from './test-customer';
import type { TestShop } from './test-shop';

type End = { lastDay: string; timeZone: string };

/** A last day so many days from the shop's today. */
export function endIn(at: TestShop, days: number, timeZone = 'Europe/Berlin'): End {
  return { lastDay: daysIn(timeZone).day(addDays(at.shop.now(), days)), timeZone };
}

export async function heldSeat(student: TestCustomer): Promise<HeldSeat | undefined> {
  return (await student.ask<HeldSeatPage>('GET /api/held-seats')).seats[0];
}

/** A customer with annual trainer seats. */
export class TestSchool {
  constructor(readonly owner: TestCustomer) {}

  static async open(at: TestShop, quantity: number): Promise<TestSchool> {
    const owner = await at.customer();
    await owner.buy({ product: products.annualTrainer, quantity });
    return new TestSchool(owner);
  }

  /** A number stands for that many students without accounts. */
  assign(who: { email: string }[] | number, more: object = {}): Promise<Answer<object>> {
    const students = Array.isArray(who)
      ? who.map(({ email }) => ({ email }))
      : Array.from({ length: who }, () => ({ email: `${randomUUID()}@school.example` }));
    const body = { product: products.annualTrainer, students, ...more };
    return this.owner.call('POST /api/seat-assignments', body);
  }

  setEnd(className: string, end: End | null, shown?: object): Promise<Answer<object>> {
    return this.owner.call('POST /api/course-ends', { className, end, shown });
  }

  async classes(): Promise<LicenceSummary['classes']> {
    return (await this.owner.ask<LicenceSummary>('GET /api/licence-summary')).classes;
  }
}
