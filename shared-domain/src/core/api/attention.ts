export type AttentionItem =
  | {
      kind: 'payment-failed';
      subscriptionId: string;
      title: string;
      /** When its trainer seats stop working. Null when it has none. */
      graceEndsAt: string | null;
    }
  | { kind: 'order-held'; orderId: string; title: string }
  | { kind: 'licences-suspended'; product: string; title: string; count: number }
  | {
      /** `support-ending`: within 30 days, and nothing renews it. */
      kind: 'support-lapsed' | 'support-ending';
      product: string;
      title: string;
      count: number;
      /** The earliest end of support among them. */
      paidUntil: string;
    };

/** `GET /api/attention`, with the id token as Bearer. The most urgent comes first. */
export interface Attention {
  items: AttentionItem[];
}
