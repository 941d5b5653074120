import type { components } from './generated';
import type { AnswerOf, BodyOf, QueryOf } from './operations';

type ApiProblem = components['schemas']['Problem'];

/** The body of every error answer (RFC 9457). The page server's have no `code`. */
export type Problem = Omit<ApiProblem, 'code'> & Partial<Pick<ApiProblem, 'code'>>;

export type Attention = AnswerOf<'GET /api/attention'>;
export type AttentionItem = Attention['items'][number];

export type LicenceQuery = QueryOf<'GET /api/licences'>;
export type LicencePage = AnswerOf<'GET /api/licences'>;
export type Licence = LicencePage['licences'][number];
export type LicenceStatus = Licence['status'];
export type Holder = NonNullable<Licence['holder']>;
export type LicenceSummary = AnswerOf<'GET /api/licence-summary'>;
export type DeviceList = AnswerOf<'GET /api/licences/{id}/devices'>;
export type Device = DeviceList['devices'][number];
export type LicenceQuoteRequest = BodyOf<'POST /api/licence-quotes'>;
export type LicenceQuote = AnswerOf<'POST /api/licence-quotes'>;

export type OrderRequest = BodyOf<'POST /api/orders'>;
export type PlacedOrder = AnswerOf<'POST /api/orders'>;
export type HandOffStatus = AnswerOf<'GET /api/hand-offs/{id}'>;
export type Order = AnswerOf<'GET /api/orders/{id}'>;
export type OrderStatus = Order['status'];
export type OrderLineSummary = Order['lines'][number];
export type OrderedLicence = Order['licences'][number];
export type Receipt = NonNullable<Order['receipt']>;
export type OrderPage = AnswerOf<'GET /api/orders'>;
export type PastOrder = OrderPage['orders'][number];
export type OrderSummary = Omit<PastOrder, 'invoices' | 'issuedInvoices' | 'disputed'>;
export type Invoice = PastOrder['invoices'][number];
export type IssuedInvoice = NonNullable<Order['invoice']>;
export type InvoiceRequest = NonNullable<OrderRequest['invoice']>;
export type QuotationRequest = BodyOf<'POST /api/quotations'>;
export type Quotation = AnswerOf<'GET /api/quotations/{id}'>;
export type InvoiceLink = AnswerOf<'GET /api/invoices/{id}'>;

export type RosterRequest = BodyOf<'POST /api/seat-assignments/preview'>;
export type Roster = RosterRequest['roster'];
export type RosterPreview = AnswerOf<'POST /api/seat-assignments/preview'>;
export type AssignmentRequest = BodyOf<'POST /api/seat-assignments'>;
export type Student = AssignmentRequest['students'][number];
export type Assignment = AnswerOf<'POST /api/seat-assignments'>;
export type ReleaseRequest = BodyOf<'POST /api/seat-releases'>;
export type Release = AnswerOf<'POST /api/seat-releases'>;
export type SeatExportQuery = QueryOf<'GET /api/seats.csv'>;
export type HeldSeatPage = AnswerOf<'GET /api/held-seats'>;
export type HeldSeat = HeldSeatPage['seats'][number];
export type CourseEnd = NonNullable<Licence['courseEnd']>;
export type CourseEndRequest = BodyOf<'POST /api/course-ends'>;
export type SeatOverview = AnswerOf<'GET /api/seat-overview'>;

export type SubscriptionList = AnswerOf<'GET /api/subscriptions'>;
export type Subscription = SubscriptionList['subscriptions'][number];
export type SubscriptionStatus = Subscription['status'];
export type SubscriptionItem = Subscription['items'][number];
export type RenewalRequest = NonNullable<BodyOf<'POST /api/subscriptions/{id}/stop'>>;
export type RenewalPreview = AnswerOf<'POST /api/subscriptions/{id}/renewal-preview'>;
export type CardUpdate = AnswerOf<'POST /api/subscriptions/{id}/card-update'>;
export type SeatRequest = BodyOf<'POST /api/subscriptions/{id}/seat-preview'>;
export type SeatPreview = AnswerOf<'POST /api/subscriptions/{id}/seat-preview'>;
export type SeatChangeRequest = BodyOf<'PUT /api/subscriptions/{id}/seats'>;
export type SeatChange = AnswerOf<'PUT /api/subscriptions/{id}/seats'>;
export type AnnualPreview = AnswerOf<'POST /api/subscriptions/{id}/annual-preview'>;
export type AnnualRequest = BodyOf<'POST /api/subscriptions/{id}/annual'>;

export type TransferRequest = BodyOf<'POST /api/transfers'>;
export type Transfer = AnswerOf<'POST /api/transfers'>;
export type EndedTransfer = AnswerOf<'POST /api/transfers/{id}/accept'>;
export type TransferList = AnswerOf<'GET /api/transfers'>;
