import { activationRoutes, deviceRoutes } from '../features/activations/routes';
import { attentionRoutes } from '../features/attention/routes';
import { catalogueRoutes } from '../features/catalogue/routes';
import { checkoutRoutes, licenceQuoteRoutes } from '../features/checkout/routes';
import type { Routes } from '../features/feature';
import { importRoutes } from '../features/imports/routes';
import { licenceRoutes } from '../features/licences/routes';
import { moduleLoadRoutes } from '../features/module-loads/routes';
import { backlogRoutes } from '../features/operator/backlog-routes';
import { operatorCustomerRoutes, operatorLicenceRoutes } from '../features/operator/routes';
import { orderRoutes } from '../features/order-history/routes';
import { webhookRoutes } from '../features/paddle-events/routes';
import { seatRoutes } from '../features/seats/routes';
import { subscriptionRoutes } from '../features/subscriptions/routes';
import { transferRoutes } from '../features/transfers/routes';

/** For anyone. A route here checks its own secret, where it has one. */
export const openRoutes: Routes[] = [
  activationRoutes,
  catalogueRoutes,
  checkoutRoutes,
  webhookRoutes,
];

/** For a signed-in customer, who is `request.customer`. */
export const customerRoutes: Routes[] = [
  attentionRoutes,
  deviceRoutes,
  licenceQuoteRoutes,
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
