import { offlineRoutes } from '../features/activations/offline-routes';
import { activationRoutes, deviceRoutes } from '../features/activations/routes';
import { attentionRoutes } from '../features/attention/routes';
import { catalogueRoutes } from '../features/catalogue/routes';
import { checkoutRoutes } from '../features/checkout/routes';
import { codeCheckRoutes } from '../features/code-checks/routes';
import { codeRoutes } from '../features/codes/routes';
import { customerPageRoutes } from '../features/customer-page/routes';
import { downloadRoutes } from '../features/downloads/routes';
import type { Routes } from '../features/feature';
import { partnerReportRoutes } from '../features/figures/partner-routes';
import { figureRoutes } from '../features/figures/routes';
import { healthRoutes } from '../features/health/routes';
import { historyRoutes } from '../features/history/routes';
import { importRoutes } from '../features/imports/routes';
import { invoiceRoutes } from '../features/invoices/routes';
import { keyRequestRoutes } from '../features/key-requests/routes';
import { licenceRoutes } from '../features/licences/routes';
import { handOverRoutes, memberRoutes } from '../features/members/routes';
import { reportRoute } from '../features/module-loads/report-route';
import { moduleLoadRoutes } from '../features/module-loads/routes';
import { backlogRoutes } from '../features/operator/backlog-routes';
import { licenceChangeRoutes } from '../features/operator/licence-routes';
import { operatorRoutes } from '../features/operator/routes';
import { orderRoutes } from '../features/order-history/routes';
import { webhookRoutes } from '../features/paddle-events/routes';
import { pageRoutes } from '../features/pages/routes';
import { partnerRoutes } from '../features/partners/routes';
import { refundRoutes } from '../features/refunds/routes';
import { releaseRoutes } from '../features/releases/routes';
import { searchRoutes } from '../features/search/routes';
import { seatRoutes } from '../features/seats/routes';
import { addressRoutes } from '../features/sign-in/address-routes';
import { signOutRoutes } from '../features/sign-out/routes';
import { staffRoutes } from '../features/staff/routes';
import { subscriptionRoutes } from '../features/subscriptions/routes';
import { tokenRoutes } from '../features/tokens/routes';
import { transferRoutes } from '../features/transfers/routes';
import { partRoute, versionRoutes } from '../features/versions/routes';

export const featureRoutes: Routes[] = [
  activationRoutes,
  addressRoutes,
  attentionRoutes,
  backlogRoutes,
  catalogueRoutes,
  checkoutRoutes,
  codeCheckRoutes,
  codeRoutes,
  deviceRoutes,
  downloadRoutes,
  figureRoutes,
  customerPageRoutes,
  handOverRoutes,
  healthRoutes,
  historyRoutes,
  importRoutes,
  invoiceRoutes,
  licenceChangeRoutes,
  keyRequestRoutes,
  licenceRoutes,
  memberRoutes,
  moduleLoadRoutes,
  offlineRoutes,
  operatorRoutes,
  orderRoutes,
  pageRoutes,
  partnerReportRoutes,
  partnerRoutes,
  partRoute,
  refundRoutes,
  releaseRoutes,
  reportRoute,
  searchRoutes,
  seatRoutes,
  signOutRoutes,
  staffRoutes,
  subscriptionRoutes,
  tokenRoutes,
  transferRoutes,
  versionRoutes,
  webhookRoutes,
];
