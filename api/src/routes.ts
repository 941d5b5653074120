import { activationRoutes, deviceRoutes } from './activations/routes';
import { backlogRoutes } from './admin/routes';
import { attentionRoutes } from './attention/routes';
import { catalogueRoutes } from './catalogue/routes';
import type { Routes } from './http/app';
import { importRoutes } from './imports/routes';
import { licenceRoutes } from './licences/routes';
import { moduleLoadRoutes } from './module-loads/routes';
import { operatorCustomerRoutes, operatorLicenceRoutes } from './operator/routes';
import { checkoutRoutes, orderRoutes } from './orders/routes';
import { webhookRoutes } from './payments/routes';
import { seatRoutes } from './seats/routes';
import { subscriptionRoutes } from './subscriptions/routes';
import { transferRoutes } from './transfers/routes';

/** For anyone. A route here checks its own secret, where it has one. */
export const openRoutes: Routes[] = [
  activationRoutes,
  catalogueRoutes,
  checkoutRoutes,
  webhookRoutes,
];

/** For a signed-in customer, whose verified address is `request.customer`. */
export const customerRoutes: Routes[] = [
  attentionRoutes,
  deviceRoutes,
  licenceRoutes,
  orderRoutes,
  seatRoutes,
  subscriptionRoutes,
  transferRoutes,
];

/** For the operator, and absent without an admin token. */
export const adminRoutes: Routes[] = [
  backlogRoutes,
  importRoutes,
  moduleLoadRoutes,
  operatorCustomerRoutes,
  operatorLicenceRoutes,
];
