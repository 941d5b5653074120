import type { FastifyRequest } from 'fastify';
import type { Faults } from './faults';
import type { Identity } from './identity';
import type { Inbox } from './mail/inbox';
import type { Paddle } from './paddle/paddle';

export interface SignIn {
  email: string;
  password: string;
}

export interface DemoOwner {
  /** Nothing until the owner and the year have been made. */
  signIn(): SignIn | undefined;
  /** Makes the year once. Asked again, it only restores the owner's role and password. */
  create(services: Services): Promise<SignIn>;
  /** Holds back a request that would otherwise be dated in the year that is being played. */
  awaitPresent(request: FastifyRequest): Promise<void>;
}

/** The parts of a running sandbox, as its pages and control routes see them. */
export interface Services {
  shopUrl: string | undefined;
  inbox: Inbox;
  faults: Faults;
  paddle: Paddle;
  identity: Identity;
  demoOwner: DemoOwner;
  /** Does nothing without the shop's `ADMIN_TOKEN`. */
  addSampleBuilds(services: Services): Promise<void>;
}
