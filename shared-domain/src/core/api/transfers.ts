// Every route here takes the id token as Bearer. What cannot be done is a 409 whose `detail` says
// why in plain words.

/** `POST /api/transfers` offers a Suite licence, and answers with the `Transfer`. */
export interface TransferRequest {
  licenceId: string;
  /** The recipient's address. */
  email: string;
}

export interface Transfer {
  id: string;
  status: 'open' | 'accepted' | 'cancelled' | 'expired';
  licenceId: string;
  product: string;
  title: string;
  addOns: string[];
  /** The end of the support that goes with the licence. Its renewal does not. */
  paidUntil: string;
  from: string;
  to: string;
  expiresAt: string;
}

/**
 * `POST /api/transfers/{id}/accept`, by the recipient, makes the licence theirs with a new key.
 * `POST /api/transfers/{id}/cancel`, by either side, backs out. Both can be repeated long after, so
 * their answer says nothing of the licence's present state.
 */
export type EndedTransfer = Omit<Transfer, 'addOns' | 'paidUntil'>;

/** `GET /api/transfers`: the open offers, newest first. */
export interface TransferList {
  incoming: Transfer[];
  outgoing: Transfer[];
}
