import { randomUUID } from 'node:crypto';

const domain = '@erased.invalid';

/** Stands in for an erased customer's address. No mail can reach it, so nobody can sign in as it. */
export function makePseudonym(): string {
  return randomUUID() + domain;
}

export function isPseudonym(email: string): boolean {
  return email.endsWith(domain);
}
