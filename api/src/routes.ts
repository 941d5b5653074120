import { backlogRoutes } from './admin/routes';
import { attentionRoutes } from './attention/routes';
import { catalogueRoutes } from './catalogue/routes';
import type { Routes } from './http/app';
import { licenceRoutes } from './licences/routes';
import { checkoutRoutes, orderRoutes } from './orders/routes';
import { webhookRoutes } from './payments/routes';
import { subscriptionRoutes } from './subscriptions/routes';

/** For anyone. A route here checks its own secret, where it has one. */
export const openRoutes: Routes[] = [catalogueRoutes, checkoutRoutes, webhookRoutes];

/** For a signed-in customer, whose verified address is `request.customer`. */
export const customerRoutes: Routes[] = [
  attentionRoutes,
  licenceRoutes,
  orderRoutes,
  subscriptionRoutes,
];

/** For the operator, and absent without an admin token. */
export const adminRoutes: Routes[] = [backlogRoutes];
