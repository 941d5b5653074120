/** How long an unpaid card order reserves a use of a limited code. */
export const reservedMinutes = 30;

/** How long a browser keeps an order's token. After that, the rest of its cart is a new use. */
export const tokenKeptDays = 7;
