import type { DemoOwner } from './demo/demo-owner';
import type { Faults } from './faults';
import type { Identity } from './identity';
import type { Inbox } from './mail/inbox';
import type { Paddle } from './paddle/paddle';

/** The parts of a running sandbox, as its pages and control routes see them. */
export interface Services {
  shopUrl: string | undefined;
  inbox: Inbox;
  faults: Faults;
  paddle: Paddle;
  identity: Identity;
  demoOwner: DemoOwner;
}
