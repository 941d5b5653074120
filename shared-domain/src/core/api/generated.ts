// Written by `npm run generate:api` from the routes’ schemas. Do not edit.

export interface paths {
    "/api/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** This document */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: never;
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/updates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The newest version of the software that a key may run */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        key: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description The newest version that the licence may run */
                            latest: {
                                version: string;
                                /** @description Works for 6 hours, takes a Range, and may redirect */
                                url: string;
                                sha256: string;
                                size: number;
                                /** @description Plain text */
                                notes: string;
                            } | null;
                            /** @description A newer one that it may not */
                            notCovered: {
                                version: string;
                            } | null;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/activations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Activate a device, or give an activated one a new token */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        key: string;
                        deviceId: string;
                        deviceName?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            token: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/activations/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give a new token to a device that is still activated */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        key: string;
                        deviceId: string;
                        deviceName?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            token: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/activations/deactivate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Free a device’s place on its licence */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        key: string;
                        deviceId: string;
                        deviceName?: string;
                    };
                };
            };
            responses: {
                /** @description The device is not activated */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/usage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask for minutes ahead, from the day’s allowance of the licence */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        key: string;
                        deviceId: string;
                        /** @description New for each request, and the same when it is repeated */
                        requestId: string;
                        minutes: number;
                        timeZone: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description Minutes that the device may run. Fewer than asked, or 0, at the end */
                            granted: number;
                            /** @description Of the licence’s day. Null where there is no limit */
                            remaining: number | null;
                            /** Format: date-time */
                            resetsAt: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/.well-known/jwks.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The public keys that licence tokens are checked with */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            keys: {
                                [key: string]: string;
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/address": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether the token’s address opens licences. They follow one that has changed */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            verified: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/address-codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mails a code to an address that a provider supplied without vouching for it */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/address-proofs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Verifies that address for this sign-in */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        code: string;
                    };
                };
            };
            responses: {
                /** @description Done */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/security-changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Announces a change at the user pool. It needs a sign-in of the last ten minutes */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        change: "address";
                        /** @description The new address */
                        email: string;
                    } | {
                        /** @enum {string} */
                        change: "phone-number" | "authenticator-on" | "authenticator-off" | "deletion";
                    };
                };
            };
            responses: {
                /** @description Done */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/attention": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What needs the customer’s attention, the most urgent first */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: ({
                                /** @enum {string} */
                                kind: "payment-failed";
                                subscriptionId: string;
                                title: string;
                                /** @description The last five characters of some of its keys */
                                keyEndings: string[];
                                /** @description How many licences it has */
                                count: number;
                                /** @description When its trainer seats, if any, stop */
                                graceEndsAt: string | null;
                                /** @description Whether that time has passed */
                                graceEnded: boolean;
                            } | {
                                /** @enum {string} */
                                kind: "order-held";
                                orderId: string;
                                title: string;
                            } | {
                                /** @enum {string} */
                                kind: "licences-suspended";
                                product: string;
                                title: string;
                                count: number;
                            } | {
                                /** @enum {string} */
                                kind: "support-lapsed" | "support-ending";
                                product: string;
                                title: string;
                                count: number;
                                /** Format: date-time */
                                paidUntil: string;
                            })[];
                            unpaidInvoices: {
                                id: string;
                                /** @description Null for the first seconds */
                                number: string | null;
                                /** @enum {string} */
                                reason: "purchase" | "renewal" | "change";
                                /** @enum {string} */
                                status: "open" | "overdue" | "paid" | "cancelled";
                                orderId: string | null;
                                subscriptionId: string | null;
                                /** Format: date-time */
                                issuedAt: string;
                                /** Format: date-time */
                                dueAt: string;
                                currency: string;
                                net: number;
                                /** @description Cents to pay, including VAT and less any credit */
                                total: number;
                                purchaseOrder: string | null;
                                /** @description As last given for its order */
                                to: {
                                    company: string;
                                    address: {
                                        line1: string;
                                        city: string;
                                        region: string;
                                        postalCode: string;
                                        country: string;
                                    };
                                    taxNumber?: string;
                                } | null;
                                /** @description The period that it bills, whenever it is paid */
                                term: {
                                    /** Format: date-time */
                                    startsAt: string;
                                    /** Format: date-time */
                                    endsAt: string;
                                } | null;
                                /** @description Set if its keys came before the payment */
                                keysReleasedAt: string | null;
                                correctedAt: string | null;
                                /** @description By the customer. Staff can cancel any that is unpaid */
                                canCancel: boolean;
                                canCorrect: boolean;
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/held-orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Paid orders that differ from their payment or no longer apply */
        get: {
            parameters: {
                query?: {
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                [key: string]: unknown;
                            }[];
                            more: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/unclaimed-payments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Purchases at the shop’s prices that have no order, and whose order cannot be rebuilt */
        get: {
            parameters: {
                query?: {
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                [key: string]: unknown;
                            }[];
                            more: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/overdue-invoices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Invoices that are past their due date, to chase or to cancel */
        get: {
            parameters: {
                query?: {
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                [key: string]: unknown;
                            }[];
                            more: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/failed-events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Events that could not be applied and are being retried */
        get: {
            parameters: {
                query?: {
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                [key: string]: unknown;
                            }[];
                            more: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/unmatched-refunds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Approved refunds that paid back something which the shop has not undone */
        get: {
            parameters: {
                query?: {
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                [key: string]: unknown;
                            }[];
                            more: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/rejected-refunds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Refunds that Paddle turned down, and that nobody has asked for again */
        get: {
            parameters: {
                query?: {
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                [key: string]: unknown;
                            }[];
                            more: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/doubtful-payments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Renewals and changes that paid for more or less than the linked licences */
        get: {
            parameters: {
                query?: {
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                [key: string]: unknown;
                            }[];
                            more: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/stuck-subscriptions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Subscriptions whose items at Paddle could not yet be made equal to their licences */
        get: {
            parameters: {
                query?: {
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                [key: string]: unknown;
                            }[];
                            more: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/undone-changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Subscriptions that were reduced at Paddle, and that the shop has set back */
        get: {
            parameters: {
                query?: {
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                [key: string]: unknown;
                            }[];
                            more: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/failed-mail": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Mail that is being retried, or whose address the server refused */
        get: {
            parameters: {
                query?: {
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                [key: string]: unknown;
                            }[];
                            more: boolean;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/inbox": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The lists that hold anything, with the first items of each and their customers */
        get: {
            parameters: {
                query?: {
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            lists: {
                                /** @enum {string} */
                                list: "held-orders" | "unclaimed-payments" | "overdue-invoices" | "failed-events" | "unmatched-refunds" | "rejected-refunds" | "doubtful-payments" | "stuck-subscriptions" | "undone-changes" | "failed-mail";
                                count: number;
                                items: {
                                    id: string;
                                    at: string | null;
                                    customerId: string | null;
                                    /** @description Null if unknown, or for a customer who was erased */
                                    email: string | null;
                                    /** @description A mail’s subject, an event’s type or an invoice’s number */
                                    subject: string | null;
                                    ordered: {
                                        lines: {
                                            title: string;
                                            quantity: number;
                                        }[];
                                        /** @description Euro cents, without tax */
                                        total: number;
                                    } | null;
                                    /** @description What was paid or refunded. For a held order, without tax */
                                    amount: {
                                        total: number;
                                        currency: string;
                                    } | null;
                                    attempts: number | null;
                                    problem: string | null;
                                }[];
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/products": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The catalogue */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @enum {number} */
                            format: 1;
                            /** @enum {string} */
                            currency: "EUR";
                            discounts: {
                                code: string;
                                title: string;
                                amount: number;
                            }[];
                            products: ({
                                key: string;
                                /** @description Keys from old links that lead to it */
                                aliases?: string[];
                                title: string;
                                /** @description The code of an aircraft, such as B738 */
                                aircraft: string;
                                /** @description Names a picture of the shop folder, such as suite-b737 */
                                image: string;
                                download: {
                                    label: string;
                                    /** Format: uri */
                                    url: string;
                                };
                                items: {
                                    title: string;
                                    priceId: string;
                                    /** @description Euro cents, excluding VAT */
                                    amount: number;
                                    /** @enum {string} */
                                    frequency: "one-time" | "monthly" | "annual";
                                    /** @description The code of a discount per unit. One-time items only */
                                    discount?: string;
                                    /** @description Counted by the line’s secondary quantity */
                                    isSecondary?: boolean;
                                    /** @description A tier: the highest reached applies */
                                    minimumQuantity?: number;
                                }[];
                                /** @enum {string} */
                                kind: "suite";
                                /** @description Tells apart the Suites of one aircraft */
                                configuration?: string;
                                terms: {
                                    deviceLimit: number;
                                    /** @description How long an activation works without the shop */
                                    offlineDays: number;
                                    commercialUse: boolean;
                                    hoursPerDay: number | null;
                                    hardwareCdu: boolean;
                                };
                                offeredAddOns: string[];
                                /** @description Those that its own items pay for */
                                includedAddOns: string[];
                            } | {
                                key: string;
                                /** @description Keys from old links that lead to it */
                                aliases?: string[];
                                title: string;
                                /** @description The code of an aircraft, such as B738 */
                                aircraft: string;
                                /** @description Names a picture of the shop folder, such as suite-b737 */
                                image: string;
                                download: {
                                    label: string;
                                    /** Format: uri */
                                    url: string;
                                };
                                items: {
                                    title: string;
                                    priceId: string;
                                    /** @description Euro cents, excluding VAT */
                                    amount: number;
                                    /** @enum {string} */
                                    frequency: "one-time" | "monthly" | "annual";
                                    /** @description The code of a discount per unit. One-time items only */
                                    discount?: string;
                                    /** @description Counted by the line’s secondary quantity */
                                    isSecondary?: boolean;
                                    /** @description A tier: the highest reached applies */
                                    minimumQuantity?: number;
                                }[];
                                /** @enum {string} */
                                kind: "trainer";
                                /** @description Such as Windows */
                                platform: string;
                                /** @enum {string} */
                                licenceType: "Personal" | "Classroom";
                                terms: {
                                    deviceLimit: number;
                                    /** @description How long an activation works without the shop */
                                    offlineDays: number;
                                    commercialUse: boolean;
                                    hoursPerDay: number | null;
                                    hardwareCdu: boolean;
                                    /** @description Left out, it is allowed for Classroom */
                                    offlineActivation?: boolean;
                                };
                            } | {
                                key: string;
                                /** @description Keys from old links that lead to it */
                                aliases?: string[];
                                title: string;
                                /** @description The code of an aircraft, such as B738 */
                                aircraft: string;
                                /** @description Names a picture of the shop folder, such as suite-b737 */
                                image: string;
                                download: {
                                    label: string;
                                    /** Format: uri */
                                    url: string;
                                };
                                items: {
                                    title: string;
                                    priceId: string;
                                    /** @description Euro cents, excluding VAT */
                                    amount: number;
                                    /** @enum {string} */
                                    frequency: "one-time" | "monthly" | "annual";
                                    /** @description The code of a discount per unit. One-time items only */
                                    discount?: string;
                                    /** @description Counted by the line’s secondary quantity */
                                    isSecondary?: boolean;
                                    /** @description A tier: the highest reached applies */
                                    minimumQuantity?: number;
                                }[];
                                /** @enum {string} */
                                kind: "support-extension";
                            } | {
                                key: string;
                                /** @description Keys from old links that lead to it */
                                aliases?: string[];
                                title: string;
                                /** @description The code of an aircraft, such as B738 */
                                aircraft: string;
                                /** @description Names a picture of the shop folder, such as suite-b737 */
                                image: string;
                                download: {
                                    label: string;
                                    /** Format: uri */
                                    url: string;
                                };
                                items: {
                                    title: string;
                                    priceId: string;
                                    /** @description Euro cents, excluding VAT */
                                    amount: number;
                                    /** @enum {string} */
                                    frequency: "one-time" | "monthly" | "annual";
                                    /** @description The code of a discount per unit. One-time items only */
                                    discount?: string;
                                    /** @description Counted by the line’s secondary quantity */
                                    isSecondary?: boolean;
                                    /** @description A tier: the highest reached applies */
                                    minimumQuantity?: number;
                                }[];
                                /** @enum {string} */
                                kind: "add-on";
                            })[];
                        };
                    };
                };
                /** @description Default Response */
                304: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/quotes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Price the lines of one payment */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        lines: {
                            product: string;
                            /** @description A whole number from 1 to 5000 */
                            quantity?: number;
                            /** @description The months of a catch-up */
                            secondaryQuantity?: number;
                            addOns?: string[];
                            /** @description For an extension, a later add-on, or trainer seats to renew */
                            licenceIds?: string[];
                        }[];
                        /** @description A discount code, in any letter case */
                        code?: string;
                        /** @description The first payment of a cart that is paid in two, so that both are one use of a code */
                        firstOrder?: {
                            /** Format: uuid */
                            id: string;
                            token: string;
                        };
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            lines: {
                                product: string;
                                title: string;
                                quantity: number;
                                secondaryQuantity?: number;
                                addOns: string[];
                                /** @description Unknown or not offered, so left out */
                                ignoredAddOns: string[];
                                items: {
                                    title: string;
                                    priceId: string;
                                    /** @description Euro cents, excluding VAT */
                                    amount: number;
                                    /** @enum {string} */
                                    frequency: "one-time" | "monthly" | "annual";
                                    /** @description The code of a discount per unit. One-time items only */
                                    discount?: string;
                                    /** @description Counted by the line’s secondary quantity */
                                    isSecondary?: boolean;
                                    /** @description A tier: the highest reached applies */
                                    minimumQuantity?: number;
                                    quantity: number;
                                }[];
                                discount: number;
                                /** @description Euro cents that the code took off the total */
                                codeDiscount?: number;
                                total: number;
                            }[];
                            items: {
                                title: string;
                                priceId: string;
                                /** @description Euro cents, excluding VAT */
                                amount: number;
                                /** @enum {string} */
                                frequency: "one-time" | "monthly" | "annual";
                                /** @description The code of a discount per unit. One-time items only */
                                discount?: string;
                                /** @description Counted by the line’s secondary quantity */
                                isSecondary?: boolean;
                                /** @description A tier: the highest reached applies */
                                minimumQuantity?: number;
                                quantity: number;
                            }[];
                            paddleItems: {
                                priceId: string;
                                quantity: number;
                            }[];
                            /** @description Euro cents due today, excluding VAT */
                            total: number;
                            discount: number;
                            discountIds: string[];
                            code?: string;
                            /** @description Euro cents that the code took off the total */
                            codeDiscount?: number;
                            renewal: {
                                /** @enum {string} */
                                interval: "monthly" | "annual";
                                amount: number;
                            } | null;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The customer’s paid and invoiced orders with their invoices, newest first */
        get: {
            parameters: {
                query?: {
                    limit?: number;
                    after?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            orders: {
                                id: string;
                                /**
                                 * @description held: paid, but waiting for the operator
                                 * @enum {string}
                                 */
                                status: "pending" | "fulfilled" | "held" | "cancelled" | "refunded";
                                /** Format: date-time */
                                createdAt: string;
                                lines: {
                                    product: string;
                                    title: string;
                                    quantity: number;
                                    addOns: string[];
                                    /** @description Euro cents that the code took off the total */
                                    codeDiscount?: number;
                                    total: number;
                                }[];
                                /** @description Euro cents, excluding VAT */
                                total: number;
                                code?: string;
                                /** @description Euro cents that the code took off the total */
                                codeDiscount?: number;
                                /** @description The payment for the order itself has been charged back */
                                disputed: boolean;
                                /** @description Those that are paid */
                                invoices: {
                                    id: string;
                                    number: string | null;
                                    /** @enum {string} */
                                    reason: "purchase" | "renewal" | "change";
                                    /** Format: date-time */
                                    paidAt: string;
                                    /** @description EUR, unless the order was held for it */
                                    currency: string;
                                    /** @description Cents charged, including VAT */
                                    total: number;
                                    /** @description Cents paid back, including VAT */
                                    refunded: number;
                                    /** @description Cents of refunds that Paddle has yet to approve */
                                    refundPending: number;
                                    /** @description A chargeback, or the warning of one, stands */
                                    disputed: boolean;
                                    /** @description A payment of nothing has no document */
                                    downloadable: boolean;
                                }[];
                                /** @description Those on terms, paid or not */
                                issuedInvoices: {
                                    id: string;
                                    /** @description Null for the first seconds */
                                    number: string | null;
                                    /** @enum {string} */
                                    reason: "purchase" | "renewal" | "change";
                                    /** @enum {string} */
                                    status: "open" | "overdue" | "paid" | "cancelled";
                                    orderId: string | null;
                                    subscriptionId: string | null;
                                    /** Format: date-time */
                                    issuedAt: string;
                                    /** Format: date-time */
                                    dueAt: string;
                                    currency: string;
                                    net: number;
                                    /** @description Cents to pay, including VAT and less any credit */
                                    total: number;
                                    purchaseOrder: string | null;
                                    /** @description As last given for its order */
                                    to: {
                                        company: string;
                                        address: {
                                            line1: string;
                                            city: string;
                                            region: string;
                                            postalCode: string;
                                            country: string;
                                        };
                                        taxNumber?: string;
                                    } | null;
                                    /** @description The period that it bills, whenever it is paid */
                                    term: {
                                        /** Format: date-time */
                                        startsAt: string;
                                        /** Format: date-time */
                                        endsAt: string;
                                    } | null;
                                    /** @description Set if its keys came before the payment */
                                    keysReleasedAt: string | null;
                                    correctedAt: string | null;
                                    /** @description By the customer. Staff can cancel any that is unpaid */
                                    canCancel: boolean;
                                    canCorrect: boolean;
                                }[];
                            }[];
                            /** @description Of imported subscriptions, on page 1 */
                            otherInvoices?: {
                                id: string;
                                number: string | null;
                                /** @enum {string} */
                                reason: "purchase" | "renewal" | "change";
                                /** Format: date-time */
                                paidAt: string;
                                /** @description EUR, unless the order was held for it */
                                currency: string;
                                /** @description Cents charged, including VAT */
                                total: number;
                                /** @description Cents paid back, including VAT */
                                refunded: number;
                                /** @description Cents of refunds that Paddle has yet to approve */
                                refundPending: number;
                                /** @description A chargeback, or the warning of one, stands */
                                disputed: boolean;
                                /** @description A payment of nothing has no document */
                                downloadable: boolean;
                            }[];
                            next: string | null;
                        };
                    };
                };
            };
        };
        put?: never;
        /** Place an order. An invoice, or a line with licenceIds, needs the buyer’s id token. */
        post: {
            parameters: {
                query?: never;
                header?: {
                    "idempotency-key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        email: string;
                        lines: {
                            product: string;
                            /** @description A whole number from 1 to 5000 */
                            quantity?: number;
                            /** @description The months of a catch-up */
                            secondaryQuantity?: number;
                            addOns?: string[];
                            /** @description For an extension, a later add-on, or trainer seats to renew */
                            licenceIds?: string[];
                        }[];
                        handOffId?: string;
                        /** @description Pay on 30 days’ terms. No monthly lines */
                        invoice?: {
                            company: string;
                            address: {
                                line1: string;
                                city: string;
                                region: string;
                                postalCode: string;
                                country: string;
                            };
                            taxNumber?: string;
                            purchaseOrder?: string;
                            /** @description Gets a copy of each invoice */
                            financeEmail?: string;
                        };
                        /** @description As it was shown. Another price is then refused */
                        total?: number;
                        /** @description A discount code, in any letter case */
                        code?: string;
                        /** @description The first payment of a cart that is paid in two, so that both are one use of a code */
                        firstOrder?: {
                            /** Format: uuid */
                            id: string;
                            token: string;
                        };
                        /** @description Who is credited with the sale. An unknown one is dropped */
                        partner?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            token: string;
                            transactionId: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An order and its keys */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /**
                             * @description held: paid, but waiting for the operator
                             * @enum {string}
                             */
                            status: "pending" | "fulfilled" | "held" | "cancelled" | "refunded";
                            /** Format: date-time */
                            createdAt: string;
                            lines: {
                                product: string;
                                title: string;
                                quantity: number;
                                addOns: string[];
                                /** @description Euro cents that the code took off the total */
                                codeDiscount?: number;
                                total: number;
                            }[];
                            /** @description Euro cents, excluding VAT */
                            total: number;
                            code?: string;
                            /** @description Euro cents that the code took off the total */
                            codeDiscount?: number;
                            email: string;
                            /** @description Stays true through a hold or a refund */
                            paid: boolean;
                            /** @description The payment for the order itself has been charged back */
                            disputed: boolean;
                            /** @description For an order on terms, pending until it is paid */
                            invoice: {
                                id: string;
                                /** @description Null for the first seconds */
                                number: string | null;
                                /** @enum {string} */
                                reason: "purchase" | "renewal" | "change";
                                /** @enum {string} */
                                status: "open" | "overdue" | "paid" | "cancelled";
                                orderId: string | null;
                                subscriptionId: string | null;
                                /** Format: date-time */
                                issuedAt: string;
                                /** Format: date-time */
                                dueAt: string;
                                currency: string;
                                net: number;
                                /** @description Cents to pay, including VAT and less any credit */
                                total: number;
                                purchaseOrder: string | null;
                                /** @description As last given for its order */
                                to: {
                                    company: string;
                                    address: {
                                        line1: string;
                                        city: string;
                                        region: string;
                                        postalCode: string;
                                        country: string;
                                    };
                                    taxNumber?: string;
                                } | null;
                                /** @description The period that it bills, whenever it is paid */
                                term: {
                                    /** Format: date-time */
                                    startsAt: string;
                                    /** Format: date-time */
                                    endsAt: string;
                                } | null;
                                /** @description Set if its keys came before the payment */
                                keysReleasedAt: string | null;
                                correctedAt: string | null;
                                /** @description By the customer. Staff can cancel any that is unpaid */
                                canCancel: boolean;
                                canCorrect: boolean;
                            } | null;
                            /** @description Null until it is paid, and for a payment in another currency */
                            receipt: {
                                net: number;
                                vat: number;
                                credit: number;
                                /** @description Euro cents: net + vat − credit */
                                total: number;
                                renewal: {
                                    /** Format: date-time */
                                    date: string;
                                    amount: number;
                                    /** @enum {string} */
                                    interval: "monthly" | "annual";
                                } | null;
                            } | null;
                            /** @description Only the keys that are unchanged since the purchase */
                            licences: {
                                key: string;
                                product: string;
                                title: string;
                                addOns: string[];
                                download: {
                                    label: string;
                                    url: string;
                                } | null;
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/invoice": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A link to the invoice of an order on terms, good for an hour */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            url: string;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/orders/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make an unpaid order unpayable. One that was paid comes back as it is. */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /**
                             * @description held: paid, but waiting for the operator
                             * @enum {string}
                             */
                            status: "pending" | "fulfilled" | "held" | "cancelled" | "refunded";
                            /** Format: date-time */
                            createdAt: string;
                            lines: {
                                product: string;
                                title: string;
                                quantity: number;
                                addOns: string[];
                                /** @description Euro cents that the code took off the total */
                                codeDiscount?: number;
                                total: number;
                            }[];
                            /** @description Euro cents, excluding VAT */
                            total: number;
                            code?: string;
                            /** @description Euro cents that the code took off the total */
                            codeDiscount?: number;
                            email: string;
                            /** @description Stays true through a hold or a refund */
                            paid: boolean;
                            /** @description The payment for the order itself has been charged back */
                            disputed: boolean;
                            /** @description For an order on terms, pending until it is paid */
                            invoice: {
                                id: string;
                                /** @description Null for the first seconds */
                                number: string | null;
                                /** @enum {string} */
                                reason: "purchase" | "renewal" | "change";
                                /** @enum {string} */
                                status: "open" | "overdue" | "paid" | "cancelled";
                                orderId: string | null;
                                subscriptionId: string | null;
                                /** Format: date-time */
                                issuedAt: string;
                                /** Format: date-time */
                                dueAt: string;
                                currency: string;
                                net: number;
                                /** @description Cents to pay, including VAT and less any credit */
                                total: number;
                                purchaseOrder: string | null;
                                /** @description As last given for its order */
                                to: {
                                    company: string;
                                    address: {
                                        line1: string;
                                        city: string;
                                        region: string;
                                        postalCode: string;
                                        country: string;
                                    };
                                    taxNumber?: string;
                                } | null;
                                /** @description The period that it bills, whenever it is paid */
                                term: {
                                    /** Format: date-time */
                                    startsAt: string;
                                    /** Format: date-time */
                                    endsAt: string;
                                } | null;
                                /** @description Set if its keys came before the payment */
                                keysReleasedAt: string | null;
                                correctedAt: string | null;
                                /** @description By the customer. Staff can cancel any that is unpaid */
                                canCancel: boolean;
                                canCorrect: boolean;
                            } | null;
                            /** @description Null until it is paid, and for a payment in another currency */
                            receipt: {
                                net: number;
                                vat: number;
                                credit: number;
                                /** @description Euro cents: net + vat − credit */
                                total: number;
                                renewal: {
                                    /** Format: date-time */
                                    date: string;
                                    amount: number;
                                    /** @enum {string} */
                                    interval: "monthly" | "annual";
                                } | null;
                            } | null;
                            /** @description Only the keys that are unchanged since the purchase */
                            licences: {
                                key: string;
                                product: string;
                                title: string;
                                addOns: string[];
                                download: {
                                    label: string;
                                    url: string;
                                } | null;
                            }[];
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/hand-offs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The paid lines of a checkout that began on another site */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            paid: {
                                product: string;
                                /** @description A whole number from 1 to 5000 */
                                quantity?: number;
                                /** @description The months of a catch-up */
                                secondaryQuantity?: number;
                                addOns?: string[];
                                /** @description For an extension, a later add-on, or trainer seats to renew */
                                licenceIds?: string[];
                            }[];
                            /** @description Ordered by invoice, and not paid yet */
                            invoiced?: {
                                product: string;
                                /** @description A whole number from 1 to 5000 */
                                quantity?: number;
                                /** @description The months of a catch-up */
                                secondaryQuantity?: number;
                                addOns?: string[];
                                /** @description For an extension, a later add-on, or trainer seats to renew */
                                licenceIds?: string[];
                            }[];
                            /** @description The orders that hold those lines, oldest first */
                            orders?: {
                                id: string;
                                lines: {
                                    product: string;
                                    /** @description A whole number from 1 to 5000 */
                                    quantity?: number;
                                    /** @description The months of a catch-up */
                                    secondaryQuantity?: number;
                                    addOns?: string[];
                                    /** @description For an extension, a later add-on, or trainer seats to renew */
                                    licenceIds?: string[];
                                }[];
                                /** @description Cents excluding VAT, after every discount */
                                total: number;
                                /** @description Its invoice is not paid yet */
                                invoiced?: boolean;
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/quotations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The newest 20 quotes that the customer asked for while signed in */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            quotations: {
                                /** @description A secret: whoever has it can read and pay the quote */
                                id: string;
                                number: string;
                                url: string;
                                /** @description Whom the licences will belong to */
                                email: string;
                                company: string;
                                address: string[];
                                taxNumber: string | null;
                                reference: string | null;
                                /** Format: date-time */
                                createdAt: string;
                                /** Format: date-time */
                                expiresAt: string;
                                /** @description One for each payment: monthly and annual lines are apart */
                                parts: {
                                    lines: {
                                        product: string;
                                        /** @description A whole number from 1 to 5000 */
                                        quantity?: number;
                                        /** @description The months of a catch-up */
                                        secondaryQuantity?: number;
                                        addOns?: string[];
                                        /** @description For an extension, a later add-on, or trainer seats to renew */
                                        licenceIds?: string[];
                                    }[];
                                    rows: {
                                        title: string;
                                        quantity: number;
                                        unitAmount: number;
                                        amount: number;
                                    }[];
                                    /** @description Euro cents, excluding VAT */
                                    total: number;
                                    code?: string;
                                    /** @description Euro cents that the code took off the total */
                                    codeDiscount?: number;
                                    renewal: {
                                        /** @enum {string} */
                                        interval: "monthly" | "annual";
                                        amount: number;
                                    } | null;
                                    /** @enum {string} */
                                    status: "open" | "expired" | "invoiced" | "paid" | "held" | "refunded";
                                    invoice: {
                                        id: string;
                                        number: string | null;
                                        /** Format: date-time */
                                        dueAt: string;
                                    } | null;
                                }[];
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        /** A numbered quote, valid for 30 days. With an id token it is listed in the account. */
        post: {
            parameters: {
                query?: never;
                header?: {
                    "idempotency-key"?: string;
                };
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description Whom the licences will belong to */
                        email: string;
                        lines: {
                            product: string;
                            /** @description A whole number from 1 to 5000 */
                            quantity?: number;
                            /** @description The months of a catch-up */
                            secondaryQuantity?: number;
                            addOns?: string[];
                            /** @description For an extension, a later add-on, or trainer seats to renew */
                            licenceIds?: string[];
                        }[];
                        company: string;
                        address?: string[];
                        taxNumber?: string;
                        reference?: string;
                        /** @description As it was shown */
                        total?: number;
                        /** @description A discount code, in any letter case */
                        code?: string;
                        /** @description Who is credited with the sale. An unknown one is dropped */
                        partner?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description A secret: whoever has it can read and pay the quote */
                            id: string;
                            number: string;
                            url: string;
                            /** @description Whom the licences will belong to */
                            email: string;
                            company: string;
                            address: string[];
                            taxNumber: string | null;
                            reference: string | null;
                            /** Format: date-time */
                            createdAt: string;
                            /** Format: date-time */
                            expiresAt: string;
                            /** @description One for each payment: monthly and annual lines are apart */
                            parts: {
                                lines: {
                                    product: string;
                                    /** @description A whole number from 1 to 5000 */
                                    quantity?: number;
                                    /** @description The months of a catch-up */
                                    secondaryQuantity?: number;
                                    addOns?: string[];
                                    /** @description For an extension, a later add-on, or trainer seats to renew */
                                    licenceIds?: string[];
                                }[];
                                rows: {
                                    title: string;
                                    quantity: number;
                                    unitAmount: number;
                                    amount: number;
                                }[];
                                /** @description Euro cents, excluding VAT */
                                total: number;
                                code?: string;
                                /** @description Euro cents that the code took off the total */
                                codeDiscount?: number;
                                renewal: {
                                    /** @enum {string} */
                                    interval: "monthly" | "annual";
                                    amount: number;
                                } | null;
                                /** @enum {string} */
                                status: "open" | "expired" | "invoiced" | "paid" | "held" | "refunded";
                                invoice: {
                                    id: string;
                                    number: string | null;
                                    /** Format: date-time */
                                    dueAt: string;
                                } | null;
                            }[];
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/quotations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A quote, and how far it is paid */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description A secret: whoever has it can read and pay the quote */
                            id: string;
                            number: string;
                            url: string;
                            /** @description Whom the licences will belong to */
                            email: string;
                            company: string;
                            address: string[];
                            taxNumber: string | null;
                            reference: string | null;
                            /** Format: date-time */
                            createdAt: string;
                            /** Format: date-time */
                            expiresAt: string;
                            /** @description One for each payment: monthly and annual lines are apart */
                            parts: {
                                lines: {
                                    product: string;
                                    /** @description A whole number from 1 to 5000 */
                                    quantity?: number;
                                    /** @description The months of a catch-up */
                                    secondaryQuantity?: number;
                                    addOns?: string[];
                                    /** @description For an extension, a later add-on, or trainer seats to renew */
                                    licenceIds?: string[];
                                }[];
                                rows: {
                                    title: string;
                                    quantity: number;
                                    unitAmount: number;
                                    amount: number;
                                }[];
                                /** @description Euro cents, excluding VAT */
                                total: number;
                                code?: string;
                                /** @description Euro cents that the code took off the total */
                                codeDiscount?: number;
                                renewal: {
                                    /** @enum {string} */
                                    interval: "monthly" | "annual";
                                    amount: number;
                                } | null;
                                /** @enum {string} */
                                status: "open" | "expired" | "invoiced" | "paid" | "held" | "refunded";
                                invoice: {
                                    id: string;
                                    number: string | null;
                                    /** Format: date-time */
                                    dueAt: string;
                                } | null;
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/quotations/{id}/pdf": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A quote as a document */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/pdf": string;
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/quotations/{id}/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Order a part of a quote. An invoice needs the id token of the quote’s address. */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @default 0 */
                        part?: number;
                        invoice?: {
                            company: string;
                            address: {
                                line1: string;
                                city: string;
                                region: string;
                                postalCode: string;
                                country: string;
                            };
                            taxNumber?: string;
                            purchaseOrder?: string;
                            /** @description Gets a copy of each invoice */
                            financeEmail?: string;
                        };
                    };
                };
            };
            responses: {
                /** @description Default Response */
                201: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            transactionId: string;
                            /** @description Only with an invoice: whoever pays sees no keys */
                            token?: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/licence-quotes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Price a support extension or a later add-on for the customer’s licences */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        product: string;
                        licenceIds: string[];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            line: {
                                product: string;
                                quantity: number;
                                /** @description The months of a catch-up */
                                secondaryQuantity?: number;
                                addOns?: string[];
                                licenceIds: string[];
                            };
                            quote: {
                                lines: {
                                    product: string;
                                    title: string;
                                    quantity: number;
                                    secondaryQuantity?: number;
                                    addOns: string[];
                                    /** @description Unknown or not offered, so left out */
                                    ignoredAddOns: string[];
                                    items: {
                                        title: string;
                                        priceId: string;
                                        /** @description Euro cents, excluding VAT */
                                        amount: number;
                                        /** @enum {string} */
                                        frequency: "one-time" | "monthly" | "annual";
                                        /** @description The code of a discount per unit. One-time items only */
                                        discount?: string;
                                        /** @description Counted by the line’s secondary quantity */
                                        isSecondary?: boolean;
                                        /** @description A tier: the highest reached applies */
                                        minimumQuantity?: number;
                                        quantity: number;
                                    }[];
                                    discount: number;
                                    /** @description Euro cents that the code took off the total */
                                    codeDiscount?: number;
                                    total: number;
                                }[];
                                items: {
                                    title: string;
                                    priceId: string;
                                    /** @description Euro cents, excluding VAT */
                                    amount: number;
                                    /** @enum {string} */
                                    frequency: "one-time" | "monthly" | "annual";
                                    /** @description The code of a discount per unit. One-time items only */
                                    discount?: string;
                                    /** @description Counted by the line’s secondary quantity */
                                    isSecondary?: boolean;
                                    /** @description A tier: the highest reached applies */
                                    minimumQuantity?: number;
                                    quantity: number;
                                }[];
                                paddleItems: {
                                    priceId: string;
                                    quantity: number;
                                }[];
                                /** @description Euro cents due today, excluding VAT */
                                total: number;
                                discount: number;
                                discountIds: string[];
                                code?: string;
                                /** @description Euro cents that the code took off the total */
                                codeDiscount?: number;
                                renewal: {
                                    /** @enum {string} */
                                    interval: "monthly" | "annual";
                                    amount: number;
                                } | null;
                            };
                            /** @description If paid today. It can be before the new end */
                            firstRenewalAt: string | null;
                            licences: {
                                id: string;
                                monthsLapsed: number;
                                /** Format: date-time */
                                paidUntil: string;
                            }[];
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/codes/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A discount code’s terms, or what is left of them after a cart’s first payment */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description A discount code, in any letter case */
                        code: string;
                        /** @description The first payment of a cart that is paid in two, so that both are one use of a code */
                        firstOrder?: {
                            /** Format: uuid */
                            id: string;
                            token: string;
                        };
                        /** @description In place of firstOrder, from the site that handed the cart over */
                        handOffId?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: string;
                            percent: number | null;
                            /** @description Euro cents, off a cart once */
                            amount: number | null;
                            /** @description Null for all */
                            products: string[] | null;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/codes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The discount codes with their uses, newest first */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            codes: {
                                code: string;
                                percent: number | null;
                                /** @description Euro cents, off a cart once */
                                amount: number | null;
                                /** @description Null for all */
                                products: string[] | null;
                                /** @description In UTC, included */
                                firstDay: string | null;
                                /** @description In UTC, included */
                                lastDay: string | null;
                                useLimit: number | null;
                                partner: string | null;
                                /** @description Carts that were paid or invoiced, whatever was refunded later */
                                uses: number;
                                /** @description Carts that wait for a card payment */
                                reserved: number;
                                /** @enum {string} */
                                state: "active" | "not-yet-valid" | "expired" | "ended" | "used-up";
                                /** Format: date-time */
                                createdAt: string;
                                endedAt: string | null;
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        /** Create a discount code, with a percentage or an amount */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        code: string;
                        percent?: number;
                        /** @description Euro cents, excluding VAT */
                        amount?: number;
                        /** @description All, if left out */
                        products?: string[];
                        /**
                         * Format: date
                         * @description In UTC
                         */
                        firstDay?: string;
                        /**
                         * Format: date
                         * @description In UTC, included
                         */
                        lastDay?: string;
                        useLimit?: number;
                        /** @description Who is credited with its orders */
                        partner?: string;
                        reason?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: string;
                            percent: number | null;
                            /** @description Euro cents, off a cart once */
                            amount: number | null;
                            /** @description Null for all */
                            products: string[] | null;
                            /** @description In UTC, included */
                            firstDay: string | null;
                            /** @description In UTC, included */
                            lastDay: string | null;
                            useLimit: number | null;
                            partner: string | null;
                            /** @description Carts that were paid or invoiced, whatever was refunded later */
                            uses: number;
                            /** @description Carts that wait for a card payment */
                            reserved: number;
                            /** @enum {string} */
                            state: "active" | "not-yet-valid" | "expired" | "ended" | "used-up";
                            /** Format: date-time */
                            createdAt: string;
                            endedAt: string | null;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/codes/{code}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End a discount code. Orders that were placed with it keep their price */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    /** @description A discount code, in any letter case */
                    code: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: string;
                            percent: number | null;
                            /** @description Euro cents, off a cart once */
                            amount: number | null;
                            /** @description Null for all */
                            products: string[] | null;
                            /** @description In UTC, included */
                            firstDay: string | null;
                            /** @description In UTC, included */
                            lastDay: string | null;
                            useLimit: number | null;
                            partner: string | null;
                            /** @description Carts that were paid or invoiced, whatever was refunded later */
                            uses: number;
                            /** @description Carts that wait for a card payment */
                            reserved: number;
                            /** @enum {string} */
                            state: "active" | "not-yet-valid" | "expired" | "ended" | "used-up";
                            /** Format: date-time */
                            createdAt: string;
                            endedAt: string | null;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/licences/{id}/devices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The devices that a licence is activated on */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description Who holds the seat now */
                            holder: string | null;
                            devices: {
                                /** @description The shop’s own id, not the one that the device sends */
                                id: string;
                                name: string;
                                /** Format: date-time */
                                activatedAt: string;
                                /** Format: date-time */
                                lastSeenAt: string;
                                /**
                                 * Format: date-time
                                 * @description Until then its last token works, even if freed
                                 */
                                offlineUntil: string;
                                /** @description It was activated offline, and only staff can free it before this */
                                keptUntil: string | null;
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/licences/{id}/devices/{deviceId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Free a device without having it at hand */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                    deviceId: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description Who holds the seat now */
                            holder: string | null;
                            devices: {
                                /** @description The shop’s own id, not the one that the device sends */
                                id: string;
                                name: string;
                                /** Format: date-time */
                                activatedAt: string;
                                /** Format: date-time */
                                lastSeenAt: string;
                                /**
                                 * Format: date-time
                                 * @description Until then its last token works, even if freed
                                 */
                                offlineUntil: string;
                                /** @description It was activated offline, and only staff can free it before this */
                                keptUntil: string | null;
                            }[];
                            /** @description Null if it was free already */
                            freed: {
                                /** Format: date-time */
                                offlineUntil: string;
                            } | null;
                        };
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/licences/{id}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The versions of a licence’s software, with links to those that it covers */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            licenceId: string;
                            title: string;
                            keyEnding: string;
                            /** @description Why it gets no file */
                            barred: ("expired" | "suspended" | "revoked") | null;
                            /** Format: date-time */
                            updatesUntil: string;
                            /** @description Newest first */
                            versions: {
                                version: string;
                                /**
                                 * Format: date-time
                                 * @description Its UTC day is the release date
                                 */
                                releasedAt: string;
                                /** @description Plain text */
                                notes: string;
                                fileName: string;
                                size: number;
                                sha256: string;
                                /** @description For 6 hours. Null if it is not covered */
                                url: string | null;
                            }[];
                            /** @description Each plan of support that would cover the newest version of a lapsed Suite */
                            catchUp: {
                                /** @enum {string} */
                                interval: "monthly" | "annual";
                                monthsLapsed: number;
                                /** @description Euro cents due today, excluding VAT */
                                total: number;
                            }[];
                            /** @description The catalogue’s link, while the product has no version */
                            download: {
                                label: string;
                                url: string;
                            } | null;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/downloads/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The same list for whoever has the link in a licence’s mail */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description From the link in the licence’s mail */
                        pass: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            licenceId: string;
                            title: string;
                            keyEnding: string;
                            /** @description Why it gets no file */
                            barred: ("expired" | "suspended" | "revoked") | null;
                            /** Format: date-time */
                            updatesUntil: string;
                            /** @description Newest first */
                            versions: {
                                version: string;
                                /**
                                 * Format: date-time
                                 * @description Its UTC day is the release date
                                 */
                                releasedAt: string;
                                /** @description Plain text */
                                notes: string;
                                fileName: string;
                                size: number;
                                sha256: string;
                                /** @description For 6 hours. Null if it is not covered */
                                url: string | null;
                            }[];
                            /** @description Each plan of support that would cover the newest version of a lapsed Suite */
                            catchUp: {
                                /** @enum {string} */
                                interval: "monthly" | "annual";
                                monthsLapsed: number;
                                /** @description Euro cents due today, excluding VAT */
                                total: number;
                            }[];
                            /** @description The catalogue’s link, while the product has no version */
                            download: {
                                label: string;
                                url: string;
                            } | null;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/downloads/newest/{pass}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The newest version that a licence covers. Its `download.url` leads here */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    /** @description From the link in the licence’s mail */
                    pass: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description To the file, or for a browser to a page that says why there is none */
                302: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/downloads/files/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A version’s file, or a Range of it, by a signed link */
        get: {
            parameters: {
                query: {
                    licence: string;
                    expires: number;
                    signature: string;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/octet-stream": string;
                    };
                };
                /** @description To the store, where that is S3 */
                302: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/sales": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Sales, refunds and recurring revenue in a period */
        get: {
            parameters: {
                query?: {
                    /** @description The first UTC day. Without it, the period has 30 days */
                    from?: string;
                    /** @description The last UTC day. Today when left out */
                    to?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Amounts are euro cents, excluding VAT */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description Paid, after discounts */
                            sales: number;
                            refunded: number;
                            /** @description Less the chargebacks that were reversed */
                            chargedBack: number;
                            /** @description Sales, less refunds and chargebacks */
                            net: number;
                            /** Format: date */
                            from: string;
                            /** Format: date */
                            to: string;
                            /** Format: date */
                            today: string;
                            payments: number;
                            refunds: number;
                            /** @description How many payments are left out, as they were not in euros */
                            otherCurrencies: number;
                            /** @description Those on which money moved */
                            days: {
                                /** @description Paid, after discounts */
                                sales: number;
                                refunded: number;
                                /** @description Less the chargebacks that were reversed */
                                chargedBack: number;
                                /** @description Sales, less refunds and chargebacks */
                                net: number;
                                /** Format: date */
                                day: string;
                            }[];
                            products: {
                                /** @description Paid, after discounts */
                                sales: number;
                                refunded: number;
                                /** @description Less the chargebacks that were reversed */
                                chargedBack: number;
                                /** @description Sales, less refunds and chargebacks */
                                net: number;
                                product: string;
                                title: string;
                            }[];
                            /** @description What renews at the end of the last day, a twelfth for annual */
                            mrr: number;
                            /** @description The same at the start of the first day */
                            mrrBefore: number;
                            /** @description The days on which it changed */
                            mrrDays: {
                                /** Format: date */
                                day: string;
                                mrr: number;
                            }[];
                            churn: {
                                /** @description Those that renewed in the period, and not at its end */
                                subscriptions: number;
                                /** @description All that renewed at some time in the period */
                                outOf: number;
                                /** @description What they last brought in a month */
                                mrr: number;
                            };
                            /** @description From now, whatever the period */
                            renewalsDue: {
                                days: number;
                                coming: {
                                    subscriptions: number;
                                    amount: number;
                                };
                                overdue: {
                                    subscriptions: number;
                                    amount: number;
                                };
                            };
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/orders.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The payments, refunds and chargebacks of a period, for the books */
        get: {
            parameters: {
                query?: {
                    /** @description The first UTC day. Without it, the period has 30 days */
                    from?: string;
                    /** @description The last UTC day. Today when left out */
                    to?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "text/csv": string;
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/customers/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A customer */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /** @description Null for a customer who was erased */
                            email: string | null;
                            formerEmails: string[];
                            hasSignedIn: boolean;
                            /** @description How many they own */
                            licences: number;
                            /** @description How many they hold */
                            seats: number;
                            /** @description Of their account */
                            name: string | null;
                            /** @description The people in their account */
                            members: {
                                customerId: string;
                                email: string;
                                /** @description Of that customer’s account */
                                name: string | null;
                                /** @enum {string} */
                                role: "admin" | "instructor";
                                /** @description False while they are only invited */
                                hasJoined: boolean;
                            }[];
                            /** @description The accounts that they are in */
                            memberships: {
                                customerId: string;
                                email: string;
                                /** @description Of that customer’s account */
                                name: string | null;
                                /** @enum {string} */
                                role: "admin" | "instructor";
                                /** @description False while they are only invited */
                                hasJoined: boolean;
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/customers/{id}/licences": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Search the licences that a customer owns or holds, newest first */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @default 100 */
                        limit?: number;
                        /** Format: uuid */
                        after?: string;
                        search?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            licences: {
                                id: string;
                                key: string;
                                product: string;
                                title: string;
                                /** @description Its code, also when the product is withdrawn */
                                aircraft?: string;
                                /** @enum {string} */
                                kind: "suite" | "trainer";
                                /**
                                 * @description A Suite stays active when its support ends
                                 * @enum {string}
                                 */
                                status: "active" | "expired" | "suspended" | "revoked";
                                /** @description What it covers, until when, and what is charged next */
                                state: {
                                    /**
                                     * @description Today. use: a Suite whose support has ended
                                     * @enum {string}
                                     */
                                    covers: "use-and-updates" | "use" | "nothing";
                                    /**
                                     * Format: date-time
                                     * @description The end of a trainer, with any grace, or of a Suite’s support
                                     */
                                    endsAt: string;
                                    /** @description It is covered only because its renewal may still be paid */
                                    inGrace: boolean;
                                    /** @description Its renewals are invoiced, and have 30 days to be paid */
                                    byInvoice: boolean;
                                    /** @description It renews, but the last period billed was paid back */
                                    periodRefunded: boolean;
                                    /** @description Whether more time may be bought for it */
                                    canExtend: boolean;
                                    nextPayment: {
                                        /** Format: date-time */
                                        date: string;
                                        /** @description This licence’s share in euro cents, excluding VAT */
                                        amount: number;
                                        /** @enum {string} */
                                        interval: "monthly" | "annual";
                                        overdue: boolean;
                                    } | null;
                                };
                                addOns: string[];
                                /** Format: date-time */
                                purchasedAt: string;
                                /**
                                 * Format: date-time
                                 * @description The end of a Suite’s support, or of a trainer’s licence
                                 */
                                paidUntil: string;
                                /** @description Whether a subscription is set to pay for the next period */
                                renews: boolean;
                                /** @description What renews it, or did until stopped */
                                subscriptionId: string | null;
                                /** @description Whole months since a Suite’s support ended */
                                monthsLapsed: number | null;
                                availableAddOns: string[];
                                /** @description Null, like terms, if the product is unknown */
                                download: {
                                    label: string;
                                    url: string;
                                } | null;
                                /** @description Set when the shop itself serves its software */
                                hasVersions?: boolean;
                                terms: {
                                    deviceLimit: number;
                                    offlineDays: number;
                                    commercialUse: boolean;
                                    hoursPerDay: number | null;
                                    hardwareCdu: boolean;
                                } | null;
                                deviceCount: number;
                                /** @description Null where there is no daily limit */
                                useToday: {
                                    /** @description Granted to all its devices */
                                    minutes: number;
                                    allowance: number;
                                    /** @description Null until the day’s first use */
                                    resetsAt: string | null;
                                } | null;
                                holder: {
                                    email: string;
                                    name: string | null;
                                    className: string | null;
                                } | null;
                                /** @description When its holder loses it */
                                courseEnd: {
                                    /** @description An ISO day */
                                    lastDay: string;
                                    timeZone: string;
                                    /**
                                     * Format: date-time
                                     * @description When that day is over there, and the seats are released
                                     */
                                    endsAt: string;
                                } | null;
                                transfer: {
                                    id: string;
                                    to: string;
                                    /** Format: date-time */
                                    expiresAt: string;
                                } | null;
                                ownerId: string;
                                ownerEmail: string;
                                holderId: string | null;
                                orderId: string | null;
                                /** @enum {string} */
                                source: "order" | "seat-change" | "import" | "operator";
                                /** @description What staff decided. A chargeback also suspends */
                                restriction: ("suspended" | "revoked") | null;
                                /** @description It was released for an invoice that was not paid */
                                invoiceCancelled: boolean;
                                devices: {
                                    /** @description The shop’s own id, not the one that the device sends */
                                    id: string;
                                    name: string;
                                    /** Format: date-time */
                                    activatedAt: string;
                                    /** Format: date-time */
                                    lastSeenAt: string;
                                    /**
                                     * Format: date-time
                                     * @description Until then its last token works, even if freed
                                     */
                                    offlineUntil: string;
                                    /** @description It was activated offline, and only staff can free it before this */
                                    keptUntil: string | null;
                                }[];
                            }[];
                            next: string | null;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/customers/{id}/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A customer’s orders, paid or not, with their invoices, newest first */
        get: {
            parameters: {
                query?: {
                    limit?: number;
                    after?: string;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            orders: {
                                id: string;
                                /**
                                 * @description held: paid, but waiting for the operator
                                 * @enum {string}
                                 */
                                status: "pending" | "fulfilled" | "held" | "cancelled" | "refunded";
                                /** Format: date-time */
                                createdAt: string;
                                lines: {
                                    product: string;
                                    title: string;
                                    quantity: number;
                                    addOns: string[];
                                    /** @description Euro cents that the code took off the total */
                                    codeDiscount?: number;
                                    total: number;
                                }[];
                                /** @description Euro cents, excluding VAT */
                                total: number;
                                code?: string;
                                /** @description Euro cents that the code took off the total */
                                codeDiscount?: number;
                                /** @description The payment for the order itself has been charged back */
                                disputed: boolean;
                                /** @description Those that are paid */
                                invoices: {
                                    id: string;
                                    number: string | null;
                                    /** @enum {string} */
                                    reason: "purchase" | "renewal" | "change";
                                    /** Format: date-time */
                                    paidAt: string;
                                    /** @description EUR, unless the order was held for it */
                                    currency: string;
                                    /** @description Cents charged, including VAT */
                                    total: number;
                                    /** @description Cents paid back, including VAT */
                                    refunded: number;
                                    /** @description Cents of refunds that Paddle has yet to approve */
                                    refundPending: number;
                                    /** @description A chargeback, or the warning of one, stands */
                                    disputed: boolean;
                                    /** @description A payment of nothing has no document */
                                    downloadable: boolean;
                                }[];
                                /** @description Those on terms, paid or not */
                                issuedInvoices: {
                                    id: string;
                                    /** @description Null for the first seconds */
                                    number: string | null;
                                    /** @enum {string} */
                                    reason: "purchase" | "renewal" | "change";
                                    /** @enum {string} */
                                    status: "open" | "overdue" | "paid" | "cancelled";
                                    orderId: string | null;
                                    subscriptionId: string | null;
                                    /** Format: date-time */
                                    issuedAt: string;
                                    /** Format: date-time */
                                    dueAt: string;
                                    currency: string;
                                    net: number;
                                    /** @description Cents to pay, including VAT and less any credit */
                                    total: number;
                                    purchaseOrder: string | null;
                                    /** @description As last given for its order */
                                    to: {
                                        company: string;
                                        address: {
                                            line1: string;
                                            city: string;
                                            region: string;
                                            postalCode: string;
                                            country: string;
                                        };
                                        taxNumber?: string;
                                    } | null;
                                    /** @description The period that it bills, whenever it is paid */
                                    term: {
                                        /** Format: date-time */
                                        startsAt: string;
                                        /** Format: date-time */
                                        endsAt: string;
                                    } | null;
                                    /** @description Set if its keys came before the payment */
                                    keysReleasedAt: string | null;
                                    correctedAt: string | null;
                                    /** @description By the customer. Staff can cancel any that is unpaid */
                                    canCancel: boolean;
                                    canCorrect: boolean;
                                }[];
                                /** @description Who is credited with the sale */
                                partner: string | null;
                            }[];
                            /** @description Of imported subscriptions, on page 1 */
                            otherInvoices?: {
                                id: string;
                                number: string | null;
                                /** @enum {string} */
                                reason: "purchase" | "renewal" | "change";
                                /** Format: date-time */
                                paidAt: string;
                                /** @description EUR, unless the order was held for it */
                                currency: string;
                                /** @description Cents charged, including VAT */
                                total: number;
                                /** @description Cents paid back, including VAT */
                                refunded: number;
                                /** @description Cents of refunds that Paddle has yet to approve */
                                refundPending: number;
                                /** @description A chargeback, or the warning of one, stands */
                                disputed: boolean;
                                /** @description A payment of nothing has no document */
                                downloadable: boolean;
                            }[];
                            next: string | null;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/customers/{id}/subscriptions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A customer’s subscriptions */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            subscriptions: {
                                id: string;
                                /**
                                 * @description ending: stopped, and running to the end of its paid period. It can be resumed
                                 * @enum {string}
                                 */
                                status: "active" | "ending" | "past-due" | "paused" | "cancelled";
                                /** @enum {string} */
                                interval: "monthly" | "annual";
                                /** Format: date-time */
                                startedAt: string;
                                /** @description Null when nothing more will be charged */
                                nextPayment: {
                                    /** Format: date-time */
                                    date: string;
                                    amount: number;
                                } | null;
                                /** @description The end of billing. Its licences may run for longer */
                                endsAt: string | null;
                                /** @description The start of a pause that was scheduled at Paddle */
                                pausesAt: string | null;
                                /** @description Set once it is cancelled or has no licence left, whatever its status */
                                ended: {
                                    /** Format: date-time */
                                    at: string;
                                    /** @enum {string} */
                                    reason: "cancelled" | "unpaid" | "refunded" | "revoked" | "transferred" | "replaced";
                                } | null;
                                /** @description Null when it is charged to a card */
                                invoicing: {
                                    /** @description Printed on its next invoices */
                                    purchaseOrder: string | null;
                                    /** @description Gets a copy of them */
                                    financeEmail: string | null;
                                    /** @description Nothing can be changed while there is one */
                                    unpaid: {
                                        id: string;
                                        /** @description Null for the first seconds */
                                        number: string | null;
                                        /** @enum {string} */
                                        reason: "purchase" | "renewal" | "change";
                                        /** @enum {string} */
                                        status: "open" | "overdue" | "paid" | "cancelled";
                                        orderId: string | null;
                                        subscriptionId: string | null;
                                        /** Format: date-time */
                                        issuedAt: string;
                                        /** Format: date-time */
                                        dueAt: string;
                                        currency: string;
                                        net: number;
                                        /** @description Cents to pay, including VAT and less any credit */
                                        total: number;
                                        purchaseOrder: string | null;
                                        /** @description As last given for its order */
                                        to: {
                                            company: string;
                                            address: {
                                                line1: string;
                                                city: string;
                                                region: string;
                                                postalCode: string;
                                                country: string;
                                            };
                                            taxNumber?: string;
                                        } | null;
                                        /** @description The period that it bills, whenever it is paid */
                                        term: {
                                            /** Format: date-time */
                                            startsAt: string;
                                            /** Format: date-time */
                                            endsAt: string;
                                        } | null;
                                        /** @description Set if its keys came before the payment */
                                        keysReleasedAt: string | null;
                                        correctedAt: string | null;
                                        /** @description By the customer. Staff can cancel any that is unpaid */
                                        canCancel: boolean;
                                        canCorrect: boolean;
                                    }[];
                                } | null;
                                items: {
                                    product: string;
                                    title: string;
                                    /** @enum {string} */
                                    kind: "suite" | "trainer";
                                    /** @description How many licences it renews */
                                    quantity: number;
                                    /** @description How many more are stopped, and run to their paid date */
                                    stopped: number;
                                    /** @description Euro cents for one licence and period, excluding VAT */
                                    unitAmount: number;
                                    /** @description The last five characters of up to three keys */
                                    keyEndings: string[];
                                    /** @description The dates of its licences. Null when it has none */
                                    cover: {
                                        /**
                                         * Format: date-time
                                         * @description When the first of them ends, if the subscription is stopped
                                         */
                                        paidUntil: string;
                                        /** Format: date-time */
                                        lastPaidUntil: string;
                                        /**
                                         * Format: date-time
                                         * @description The earliest state.endsAt among them, which includes any grace
                                         */
                                        endsAt: string;
                                        /** @description How many are past their paid date */
                                        unpaid: number;
                                        /** @description How many of those have no grace, or none left */
                                        ended: number;
                                        /** @description How many renew, but had their last period paid back */
                                        refunded: number;
                                    } | null;
                                }[];
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/customers/{id}/mail": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The subjects of the mail to a customer, newest first */
        get: {
            parameters: {
                query?: {
                    limit?: number;
                    after?: string;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            mail: {
                                id: string;
                                recipient: string;
                                subject: string;
                                /** @enum {string} */
                                status: "waiting" | "sent" | "refused";
                                error: string | null;
                                /** Format: date-time */
                                at: string;
                            }[];
                            next: string | null;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/members/{id}/hand-over": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Offer the account to a member, in place of any earlier offer */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        /** Decline that offer or, as the owner, withdraw it */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/members/{id}/take-over": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Become the owner of an account that is on offer. Its owner becomes an admin */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            accountId: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/alarms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Stalled jobs, and what is wrong with the API key at Paddle */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            alarms: {
                                /** @description The same for as long as there is nothing more to say */
                                id: string;
                                /** @description Such as key-refused, key-lacks-permission, key-expiring, events-failing, job-stalled, jobs-not-running */
                                code: string;
                                job: string | null;
                                /** @description Customers are affected already */
                                urgent: boolean;
                                title: string;
                                detail: string;
                                fix: string;
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/account-history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who did what in the account, newest first */
        get: {
            parameters: {
                query?: {
                    limit?: number;
                    after?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            entries: {
                                id: number;
                                /** Format: date-time */
                                at: string;
                                kind: string;
                                who: string;
                                what: string;
                            }[];
                            next: number | null;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/customers/{id}/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who did what to a customer’s things, and why, newest first */
        get: {
            parameters: {
                query?: {
                    limit?: number;
                    after?: number;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            entries: {
                                id: number;
                                /** Format: date-time */
                                at: string;
                                kind: string;
                                /** @enum {string} */
                                actor: "customer" | "operator" | "paddle" | "shop";
                                /** @description The member of staff or the token, or the person signed in */
                                actorName: string | null;
                                reason: string | null;
                                /** @description Null where it concerns several, or none */
                                customerId: string | null;
                                /** @description Null too for a customer who was erased */
                                email: string | null;
                                orderId: string | null;
                                subscriptionId: string | null;
                                /** @description How many licences it was done to */
                                licences: number;
                                /** @description Of today’s key, where it was done to one */
                                keyEnding: string | null;
                                detail: {
                                    [key: string]: unknown;
                                };
                            }[];
                            next: number | null;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Search all that staff, tokens and the operator did, newest first */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @default 50 */
                        limit?: number;
                        after?: number;
                        /** @default  */
                        search?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            entries: {
                                id: number;
                                /** Format: date-time */
                                at: string;
                                kind: string;
                                /** @enum {string} */
                                actor: "customer" | "operator" | "paddle" | "shop";
                                /** @description The member of staff or the token, or the person signed in */
                                actorName: string | null;
                                reason: string | null;
                                /** @description Null where it concerns several, or none */
                                customerId: string | null;
                                /** @description Null too for a customer who was erased */
                                email: string | null;
                                orderId: string | null;
                                subscriptionId: string | null;
                                /** @description How many licences it was done to */
                                licences: number;
                                /** @description Of today’s key, where it was done to one */
                                keyEnding: string | null;
                                detail: {
                                    [key: string]: unknown;
                                };
                            }[];
                            next: number | null;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/licences/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Import the licences of a CSV or XLSX file, sent as the body */
        post: {
            parameters: {
                query?: {
                    dryRun?: string;
                    dateOrder?: "dmy" | "mdy" | "ymd";
                    sheet?: string;
                    encoding?: "utf-8" | "utf-16-le" | "utf-16-be" | "windows-1250" | "windows-1251" | "windows-1252" | "windows-1253" | "windows-1254" | "windows-1255" | "windows-1256" | "windows-1257" | "macintosh" | "cp850" | "shift_jis" | "gb18030" | "big5" | "euc-kr";
                    /** @description column=Heading */
                    map?: string[] | string;
                    /** @description Answer with a line of JSON for each step */
                    progress?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: never;
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/licences/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every licence, as CSV that imports again or as JSON */
        get: {
            parameters: {
                query?: {
                    format?: "csv" | "json";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: never;
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invoices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The invoices on terms, in any state, newest first */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            invoices: {
                                id: string;
                                /** @description Null for the first seconds */
                                number: string | null;
                                /** @enum {string} */
                                reason: "purchase" | "renewal" | "change";
                                /** @enum {string} */
                                status: "open" | "overdue" | "paid" | "cancelled";
                                orderId: string | null;
                                subscriptionId: string | null;
                                /** Format: date-time */
                                issuedAt: string;
                                /** Format: date-time */
                                dueAt: string;
                                currency: string;
                                net: number;
                                /** @description Cents to pay, including VAT and less any credit */
                                total: number;
                                purchaseOrder: string | null;
                                /** @description As last given for its order */
                                to: {
                                    company: string;
                                    address: {
                                        line1: string;
                                        city: string;
                                        region: string;
                                        postalCode: string;
                                        country: string;
                                    };
                                    taxNumber?: string;
                                } | null;
                                /** @description The period that it bills, whenever it is paid */
                                term: {
                                    /** Format: date-time */
                                    startsAt: string;
                                    /** Format: date-time */
                                    endsAt: string;
                                } | null;
                                /** @description Set if its keys came before the payment */
                                keysReleasedAt: string | null;
                                correctedAt: string | null;
                                /** @description By the customer. Staff can cancel any that is unpaid */
                                canCancel: boolean;
                                canCorrect: boolean;
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invoices/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cancel an unpaid invoice, and with it the order, the renewal or the new seats */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /** @description Null for the first seconds */
                            number: string | null;
                            /** @enum {string} */
                            reason: "purchase" | "renewal" | "change";
                            /** @enum {string} */
                            status: "open" | "overdue" | "paid" | "cancelled";
                            orderId: string | null;
                            subscriptionId: string | null;
                            /** Format: date-time */
                            issuedAt: string;
                            /** Format: date-time */
                            dueAt: string;
                            currency: string;
                            net: number;
                            /** @description Cents to pay, including VAT and less any credit */
                            total: number;
                            purchaseOrder: string | null;
                            /** @description As last given for its order */
                            to: {
                                company: string;
                                address: {
                                    line1: string;
                                    city: string;
                                    region: string;
                                    postalCode: string;
                                    country: string;
                                };
                                taxNumber?: string;
                            } | null;
                            /** @description The period that it bills, whenever it is paid */
                            term: {
                                /** Format: date-time */
                                startsAt: string;
                                /** Format: date-time */
                                endsAt: string;
                            } | null;
                            /** @description Set if its keys came before the payment */
                            keysReleasedAt: string | null;
                            correctedAt: string | null;
                            /** @description By the customer. Staff can cancel any that is unpaid */
                            canCancel: boolean;
                            canCorrect: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invoices/{id}/correct": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Correct the name, address or VAT number on an invoice, once */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        company: string;
                        address: {
                            line1: string;
                            city: string;
                            region: string;
                        };
                        taxNumber?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /** @description Null for the first seconds */
                            number: string | null;
                            /** @enum {string} */
                            reason: "purchase" | "renewal" | "change";
                            /** @enum {string} */
                            status: "open" | "overdue" | "paid" | "cancelled";
                            orderId: string | null;
                            subscriptionId: string | null;
                            /** Format: date-time */
                            issuedAt: string;
                            /** Format: date-time */
                            dueAt: string;
                            currency: string;
                            net: number;
                            /** @description Cents to pay, including VAT and less any credit */
                            total: number;
                            purchaseOrder: string | null;
                            /** @description As last given for its order */
                            to: {
                                company: string;
                                address: {
                                    line1: string;
                                    city: string;
                                    region: string;
                                    postalCode: string;
                                    country: string;
                                };
                                taxNumber?: string;
                            } | null;
                            /** @description The period that it bills, whenever it is paid */
                            term: {
                                /** Format: date-time */
                                startsAt: string;
                                /** Format: date-time */
                                endsAt: string;
                            } | null;
                            /** @description Set if its keys came before the payment */
                            keysReleasedAt: string | null;
                            correctedAt: string | null;
                            /** @description By the customer. Staff can cancel any that is unpaid */
                            canCancel: boolean;
                            canCorrect: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/invoices/{id}/release": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give out the keys of an unpaid invoice */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /** @description Null for the first seconds */
                            number: string | null;
                            /** @enum {string} */
                            reason: "purchase" | "renewal" | "change";
                            /** @enum {string} */
                            status: "open" | "overdue" | "paid" | "cancelled";
                            orderId: string | null;
                            subscriptionId: string | null;
                            /** Format: date-time */
                            issuedAt: string;
                            /** Format: date-time */
                            dueAt: string;
                            currency: string;
                            net: number;
                            /** @description Cents to pay, including VAT and less any credit */
                            total: number;
                            purchaseOrder: string | null;
                            /** @description As last given for its order */
                            to: {
                                company: string;
                                address: {
                                    line1: string;
                                    city: string;
                                    region: string;
                                    postalCode: string;
                                    country: string;
                                };
                                taxNumber?: string;
                            } | null;
                            /** @description The period that it bills, whenever it is paid */
                            term: {
                                /** Format: date-time */
                                startsAt: string;
                                /** Format: date-time */
                                endsAt: string;
                            } | null;
                            /** @description Set if its keys came before the payment */
                            keysReleasedAt: string | null;
                            correctedAt: string | null;
                            /** @description By the customer. Staff can cancel any that is unpaid */
                            canCancel: boolean;
                            canCorrect: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/invoices/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cancel an unpaid invoice. Keys that were released for it are revoked */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason: string;
                        /** @description As it was shown */
                        keysReleased?: boolean;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /** @description Null for the first seconds */
                            number: string | null;
                            /** @enum {string} */
                            reason: "purchase" | "renewal" | "change";
                            /** @enum {string} */
                            status: "open" | "overdue" | "paid" | "cancelled";
                            orderId: string | null;
                            subscriptionId: string | null;
                            /** Format: date-time */
                            issuedAt: string;
                            /** Format: date-time */
                            dueAt: string;
                            currency: string;
                            net: number;
                            /** @description Cents to pay, including VAT and less any credit */
                            total: number;
                            purchaseOrder: string | null;
                            /** @description As last given for its order */
                            to: {
                                company: string;
                                address: {
                                    line1: string;
                                    city: string;
                                    region: string;
                                    postalCode: string;
                                    country: string;
                                };
                                taxNumber?: string;
                            } | null;
                            /** @description The period that it bills, whenever it is paid */
                            term: {
                                /** Format: date-time */
                                startsAt: string;
                                /** Format: date-time */
                                endsAt: string;
                            } | null;
                            /** @description Set if its keys came before the payment */
                            keysReleasedAt: string | null;
                            correctedAt: string | null;
                            /** @description By the customer. Staff can cancel any that is unpaid */
                            canCancel: boolean;
                            canCorrect: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/licences/issue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Issue licences without a payment, and mail their keys */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        email: string;
                        product: string;
                        /** @default 1 */
                        quantity?: number;
                        /** @default [] */
                        addOns?: string[];
                        days?: number;
                        /** Format: date */
                        until?: string;
                        /**
                         * Format: uuid
                         * @description A repeat with the same one issues nothing more
                         */
                        requestId?: string;
                        reason: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            changed: number;
                            licences: {
                                id: string;
                                key: string;
                                product: string;
                                addOns: string[];
                                /** @enum {string} */
                                status: "active" | "expired" | "suspended" | "revoked";
                                restriction: ("suspended" | "revoked") | null;
                                /** Format: date-time */
                                paidUntil: string;
                                renews: boolean;
                                owner: string;
                                holder: string | null;
                                devices: number;
                                source: string;
                                orderId: string | null;
                            }[];
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/licences/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What a change to some licences would touch */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        keys?: string[];
                        /** Format: uuid */
                        orderId?: string;
                        /**
                         * Format: uuid
                         * @description Leaves out the licences that are someone else’s
                         */
                        ownerId?: string;
                        days?: number;
                        /** Format: date */
                        until?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description How many are chosen and not revoked. The rest counts these */
                            licences: number;
                            suspended: number;
                            renewing: number;
                            held: number;
                            devices: number;
                            /** @description How many of those were activated offline */
                            offlineDevices: number;
                            extendedUntil: {
                                /** Format: date-time */
                                first: string;
                                /** Format: date-time */
                                last: string;
                            } | null;
                            /** @description Stands for all of this. Send it with the change */
                            fingerprint: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/licences/extend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give licences more time or support */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        keys?: string[];
                        /** Format: uuid */
                        orderId?: string;
                        /**
                         * Format: uuid
                         * @description Leaves out the licences that are someone else’s
                         */
                        ownerId?: string;
                        days?: number;
                        /** Format: date */
                        until?: string;
                        /** @description The preview’s. Refused if it is outdated */
                        fingerprint?: string;
                        reason: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            changed: number;
                            licences: {
                                id: string;
                                key: string;
                                product: string;
                                addOns: string[];
                                /** @enum {string} */
                                status: "active" | "expired" | "suspended" | "revoked";
                                restriction: ("suspended" | "revoked") | null;
                                /** Format: date-time */
                                paidUntil: string;
                                renews: boolean;
                                owner: string;
                                holder: string | null;
                                devices: number;
                                source: string;
                                orderId: string | null;
                            }[];
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/licences/suspend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop licences from working until they are restored */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        keys?: string[];
                        /** Format: uuid */
                        orderId?: string;
                        /**
                         * Format: uuid
                         * @description Leaves out the licences that are someone else’s
                         */
                        ownerId?: string;
                        /** @description The preview’s. Refused if it is outdated */
                        fingerprint?: string;
                        reason: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            changed: number;
                            licences: {
                                id: string;
                                key: string;
                                product: string;
                                addOns: string[];
                                /** @enum {string} */
                                status: "active" | "expired" | "suspended" | "revoked";
                                restriction: ("suspended" | "revoked") | null;
                                /** Format: date-time */
                                paidUntil: string;
                                renews: boolean;
                                owner: string;
                                holder: string | null;
                                devices: number;
                                source: string;
                                orderId: string | null;
                            }[];
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/licences/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Lift the operator’s suspension of licences */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        keys?: string[];
                        /** Format: uuid */
                        orderId?: string;
                        /**
                         * Format: uuid
                         * @description Leaves out the licences that are someone else’s
                         */
                        ownerId?: string;
                        /** @description The preview’s. Refused if it is outdated */
                        fingerprint?: string;
                        reason: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            changed: number;
                            licences: {
                                id: string;
                                key: string;
                                product: string;
                                addOns: string[];
                                /** @enum {string} */
                                status: "active" | "expired" | "suspended" | "revoked";
                                restriction: ("suspended" | "revoked") | null;
                                /** Format: date-time */
                                paidUntil: string;
                                renews: boolean;
                                owner: string;
                                holder: string | null;
                                devices: number;
                                source: string;
                                orderId: string | null;
                            }[];
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/licences/revoke": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End licences and their billing for good */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        keys?: string[];
                        /** Format: uuid */
                        orderId?: string;
                        /**
                         * Format: uuid
                         * @description Leaves out the licences that are someone else’s
                         */
                        ownerId?: string;
                        /** @description The preview’s. Refused if it is outdated */
                        fingerprint?: string;
                        reason: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            changed: number;
                            licences: {
                                id: string;
                                key: string;
                                product: string;
                                addOns: string[];
                                /** @enum {string} */
                                status: "active" | "expired" | "suspended" | "revoked";
                                restriction: ("suspended" | "revoked") | null;
                                /** Format: date-time */
                                paidUntil: string;
                                renews: boolean;
                                owner: string;
                                holder: string | null;
                                devices: number;
                                source: string;
                                orderId: string | null;
                            }[];
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/licences/resend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mail keys again to those who have them */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reference: string;
                        reason: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            mails: {
                                to: string;
                                keys: number;
                            }[];
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/licences/devices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The devices of the licence with a key */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        key: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            devices: {
                                /** @description The shop’s own id, not the one that the device sends */
                                id: string;
                                name: string;
                                /** Format: date-time */
                                activatedAt: string;
                                /** Format: date-time */
                                lastSeenAt: string;
                                /**
                                 * Format: date-time
                                 * @description Until then its last token works, even if freed
                                 */
                                offlineUntil: string;
                                /** @description It was activated offline, and only staff can free it before this */
                                keptUntil: string | null;
                            }[];
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/devices/free": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give a device’s place back to its licence */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        id: string;
                        reason: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description False if it was free already */
                            freed: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/key-requests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mail an address its keys, if it has any. The answer is always the same */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        email: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @enum {boolean} */
                            received: true;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/licences": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The customer’s licences, newest first */
        get: {
            parameters: {
                query?: {
                    limit?: number;
                    after?: string;
                    kind?: "suite" | "trainer";
                    subscriptionId?: string;
                    search?: string;
                    product?: string;
                    status?: "active" | "expired" | "suspended" | "revoked";
                    /** @description never-activated: assigned, and on no device since */
                    seat?: "assigned" | "unassigned" | "never-activated";
                    className?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            licences: {
                                id: string;
                                key: string;
                                product: string;
                                title: string;
                                /** @description Its code, also when the product is withdrawn */
                                aircraft?: string;
                                /** @enum {string} */
                                kind: "suite" | "trainer";
                                /**
                                 * @description A Suite stays active when its support ends
                                 * @enum {string}
                                 */
                                status: "active" | "expired" | "suspended" | "revoked";
                                /** @description What it covers, until when, and what is charged next */
                                state: {
                                    /**
                                     * @description Today. use: a Suite whose support has ended
                                     * @enum {string}
                                     */
                                    covers: "use-and-updates" | "use" | "nothing";
                                    /**
                                     * Format: date-time
                                     * @description The end of a trainer, with any grace, or of a Suite’s support
                                     */
                                    endsAt: string;
                                    /** @description It is covered only because its renewal may still be paid */
                                    inGrace: boolean;
                                    /** @description Its renewals are invoiced, and have 30 days to be paid */
                                    byInvoice: boolean;
                                    /** @description It renews, but the last period billed was paid back */
                                    periodRefunded: boolean;
                                    /** @description Whether more time may be bought for it */
                                    canExtend: boolean;
                                    nextPayment: {
                                        /** Format: date-time */
                                        date: string;
                                        /** @description This licence’s share in euro cents, excluding VAT */
                                        amount: number;
                                        /** @enum {string} */
                                        interval: "monthly" | "annual";
                                        overdue: boolean;
                                    } | null;
                                };
                                addOns: string[];
                                /** Format: date-time */
                                purchasedAt: string;
                                /**
                                 * Format: date-time
                                 * @description The end of a Suite’s support, or of a trainer’s licence
                                 */
                                paidUntil: string;
                                /** @description Whether a subscription is set to pay for the next period */
                                renews: boolean;
                                /** @description What renews it, or did until stopped */
                                subscriptionId: string | null;
                                /** @description Whole months since a Suite’s support ended */
                                monthsLapsed: number | null;
                                availableAddOns: string[];
                                /** @description Null, like terms, if the product is unknown */
                                download: {
                                    label: string;
                                    url: string;
                                } | null;
                                /** @description Set when the shop itself serves its software */
                                hasVersions?: boolean;
                                terms: {
                                    deviceLimit: number;
                                    offlineDays: number;
                                    commercialUse: boolean;
                                    hoursPerDay: number | null;
                                    hardwareCdu: boolean;
                                } | null;
                                deviceCount: number;
                                /** @description Null where there is no daily limit */
                                useToday: {
                                    /** @description Granted to all its devices */
                                    minutes: number;
                                    allowance: number;
                                    /** @description Null until the day’s first use */
                                    resetsAt: string | null;
                                } | null;
                                holder: {
                                    email: string;
                                    name: string | null;
                                    className: string | null;
                                } | null;
                                /** @description When its holder loses it */
                                courseEnd: {
                                    /** @description An ISO day */
                                    lastDay: string;
                                    timeZone: string;
                                    /**
                                     * Format: date-time
                                     * @description When that day is over there, and the seats are released
                                     */
                                    endsAt: string;
                                } | null;
                                transfer: {
                                    id: string;
                                    to: string;
                                    /** Format: date-time */
                                    expiresAt: string;
                                } | null;
                            }[];
                            next: string | null;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/licences.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** All the customer’s licences, with their ends and next payments */
        get: {
            parameters: {
                query?: {
                    /** @description The IANA zone of the file’s days. UTC when left out or unknown */
                    timeZone?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "text/csv": string;
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/licence-summary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many licences the customer has, by product and by class */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            products: {
                                product: string;
                                title: string;
                                /** @enum {string} */
                                kind: "suite" | "trainer";
                                /** @description Active trainers, or Suites that have support */
                                covered: number;
                                /** @description Expired trainers, or Suites whose support has ended */
                                lapsed: number;
                                /** @description How many have a next payment */
                                renewing: number;
                                /** @description How many more time may be bought for */
                                renewable: number;
                                count: number;
                                /** @description With a holder, active or not */
                                assigned: number;
                                /** @description Active trainer seats without a holder */
                                free: number;
                                /** @description Active trainer seats that no renewal will carry on */
                                ending: number;
                                /** @description When the first of those ends */
                                firstEndsAt: string | null;
                                /** @description Whether the catalogue allows it */
                                offlineActivation: boolean;
                                /** @description Stands for who holds these seats. Send it with a release */
                                fingerprint: string;
                            }[];
                            classes: {
                                name: string;
                                seats: number;
                                /** @description How many of them work */
                                covered: number;
                                /** @description The first, if its seats do not share one */
                                end: {
                                    /** @description An ISO day */
                                    lastDay: string;
                                    timeZone: string;
                                    /**
                                     * Format: date-time
                                     * @description When that day is over there, and the seats are released
                                     */
                                    endsAt: string;
                                } | null;
                                /** @description False where a merge or an import has joined different ends */
                                shareEnd: boolean;
                                /** @description Stands for who holds these seats. Send it with a release */
                                fingerprint: string;
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/accounts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller’s own account, then those they are a member of, and their invitations */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            accounts: {
                                id: string;
                                /** @description Its owner’s address, until it is given a name */
                                name: string;
                                /** @description Its owner’s address, to which its purchases belong */
                                email: string;
                                /** @enum {string} */
                                role: "owner" | "admin" | "instructor";
                                /** @description Null for the caller’s own account */
                                memberId: string | null;
                                /** @description Whether it has members, or has lately had or invited any */
                                isShared: boolean;
                                /** @description Set while the owner offers them the account */
                                offeredUntil: string | null;
                            }[];
                            invitations: {
                                id: string;
                                /** @description Its owner’s address, until it is given a name */
                                name: string;
                                /** @description Its owner’s address, to which its purchases belong */
                                email: string;
                                /** @enum {string} */
                                role: "admin" | "instructor";
                                /** Format: date-time */
                                expiresAt: string;
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/account-name": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Name the account. An empty name removes it */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                    };
                };
            };
            responses: {
                /** @description Done */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/members": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The account’s members, its invitations, and those who have lately left */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            members: {
                                id: string;
                                email: string;
                                /** @enum {string} */
                                role: "admin" | "instructor";
                                /** @enum {string} */
                                state: "invited" | "expired" | "joined" | "left";
                                /** Format: date-time */
                                since: string;
                                /** @description Of an invitation */
                                expiresAt: string | null;
                                /** @description Set while the owner offers them the account */
                                offeredUntil: string | null;
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        /** Invite someone to the account */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        email: string;
                        /** @enum {string} */
                        role: "admin" | "instructor";
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/members/{id}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Accept an invitation */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /**
                         * @description The role shown. Refused if it differs
                         * @enum {string}
                         */
                        role?: "admin" | "instructor";
                    } | null;
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            accountId: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/members/{id}/role": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change a member’s role */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        role: "admin" | "instructor";
                    };
                };
            };
            responses: {
                /** @description Done */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/members/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Leave or decline. The owner and admins of the member’s account remove or withdraw */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done */
                204: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content?: never;
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/members/{id}/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What replacing the keys that a former member could see would do */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description How many of the keys that they could see are unchanged */
                            keys: number;
                            /** @description How many of those are held by students */
                            holders: number;
                            /** @description How many devices are activated with them */
                            devices: number;
                            /** @description How many of those were activated offline, and stay */
                            offlineDevices: number;
                            /** @description How many are on offer to someone */
                            transfers: number;
                            fingerprint: string;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/members/{id}/replace-keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replace those keys, clear their online devices, and mail the holders their new ones */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        fingerprint?: string;
                    } | null;
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            replaced: number;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/module-loads": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many visitors tried a version of a module, and for how many it failed */
        get: {
            parameters: {
                query: {
                    module: string;
                    version: string;
                    since?: string;
                    /** @description With `network`, all visitors at one address count as one, as for a canary */
                    by?: "visitor" | "network";
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            visitors: number;
                            failures: number;
                            /** @description With `network`, the visitors at addresses with no failure */
                            unharmed?: number;
                            commonestError?: string;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/module-errors": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The errors that a module threw in browsers in the last eight days, commonest first */
        get: {
            parameters: {
                query: {
                    module: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            errors: {
                                version: string;
                                message: string;
                                visitors: number;
                                stack: string;
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/activations/offline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Activate a device that has no connection. It keeps its place until its token ends */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        key: string;
                        deviceId: string;
                        deviceName?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            token: string;
                            /** Format: date-time */
                            until: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/activations/offline/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Read request files, and show what each would do */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        files: {
                            name: string;
                            /** @description Its bytes in base64 */
                            content: string;
                            /** @description The preview’s `until`. The file is refused if that has changed */
                            shown?: string | null;
                        }[];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            files: {
                                /** @description Of the request file */
                                name: string;
                                deviceName: string | null;
                                refusal: {
                                    code: string;
                                    detail: string;
                                } | null;
                                activation: {
                                    title: string;
                                    keyEnding: string;
                                    holder: string | null;
                                    /**
                                     * Format: date-time
                                     * @description The end of its token
                                     */
                                    until: string;
                                    /** @enum {string} */
                                    endsWith: "paid-period" | "course" | "grace" | "unpaid-invoice";
                                    /** @description Of the seat’s course, if it has one */
                                    courseEnd: {
                                        /** @description An ISO day */
                                        lastDay: string;
                                        timeZone: string;
                                        /**
                                         * Format: date-time
                                         * @description When that day is over there, and the seats are released
                                         */
                                        endsAt: string;
                                    } | null;
                                    /** @description The device was activated offline before, and has its place */
                                    isRepeat: boolean;
                                } | null;
                            }[];
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/activations/offline/files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Activate the devices of request files, and give their token files */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        files: {
                            name: string;
                            /** @description Its bytes in base64 */
                            content: string;
                            /** @description The preview’s `until`. The file is refused if that has changed */
                            shown?: string | null;
                        }[];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            files: {
                                /** @description Of the request file */
                                name: string;
                                deviceName: string | null;
                                refusal: {
                                    code: string;
                                    detail: string;
                                } | null;
                                activation: {
                                    title: string;
                                    keyEnding: string;
                                    holder: string | null;
                                    /**
                                     * Format: date-time
                                     * @description The end of its token
                                     */
                                    until: string;
                                    /** @enum {string} */
                                    endsWith: "paid-period" | "course" | "grace" | "unpaid-invoice";
                                    /** @description Of the seat’s course, if it has one */
                                    courseEnd: {
                                        /** @description An ISO day */
                                        lastDay: string;
                                        timeZone: string;
                                        /**
                                         * Format: date-time
                                         * @description When that day is over there, and the seats are released
                                         */
                                        endsAt: string;
                                    } | null;
                                    /** @description The device was activated offline before, and has its place */
                                    isRepeat: boolean;
                                } | null;
                            }[];
                            /** @description One token file, or a ZIP of several */
                            download: {
                                name: string;
                                /** @description In base64 */
                                content: string;
                                tokens: number;
                            } | null;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/searches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Look up a key, address, order, invoice or subscription, with its timeline */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reference: string;
                        /** @default 100 */
                        limit?: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @enum {string} */
                            foundBy: "email" | "order" | "subscription" | "key" | "replaced-key";
                            licences: {
                                id: string;
                                key: string;
                                product: string;
                                addOns: string[];
                                /** @enum {string} */
                                status: "active" | "expired" | "suspended" | "revoked";
                                restriction: ("suspended" | "revoked") | null;
                                /** Format: date-time */
                                paidUntil: string;
                                renews: boolean;
                                owner: string;
                                holder: string | null;
                                devices: number;
                                source: string;
                                orderId: string | null;
                            }[];
                            orders: {
                                id: string;
                                email: string;
                                status: string;
                                total: number;
                                transactionId: string | null;
                                /** Format: date-time */
                                createdAt: string;
                            }[];
                            subscriptions: {
                                id: string;
                                owner: string | null;
                                status: string;
                                periodEndsAt: string | null;
                                endsAt: string | null;
                            }[];
                            mail: {
                                id: string;
                                subject: string;
                                status: string;
                                /** Format: date-time */
                                createdAt: string;
                            }[];
                            timeline: {
                                /** Format: date-time */
                                at: string;
                                kind: string;
                                actor: string;
                                /** @description The member of staff or the token, as the operator */
                                actorName: string | null;
                                email: string | null;
                                orderId: string | null;
                                subscriptionId: string | null;
                                licenceId: string | null;
                                reason: string | null;
                                detail: {
                                    [key: string]: unknown;
                                };
                            }[];
                            /** @description Whether a list has older rows than the limit allowed */
                            more: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/orders/move": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move an order to another address, with new keys */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        orderId: string;
                        email: string;
                        /**
                         * Format: uuid
                         * @description Refused if the order is no longer this customer’s
                         */
                        ownerId?: string;
                        /** @description The preview’s. Refused if it is outdated */
                        fingerprint?: string;
                        reason: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            from: string;
                            to: string;
                            /** @description Whose it is now */
                            customerId: string;
                            licences: {
                                id: string;
                                key: string;
                                product: string;
                                addOns: string[];
                                /** @enum {string} */
                                status: "active" | "expired" | "suspended" | "revoked";
                                restriction: ("suspended" | "revoked") | null;
                                /** Format: date-time */
                                paidUntil: string;
                                renews: boolean;
                                owner: string;
                                holder: string | null;
                                devices: number;
                                source: string;
                                orderId: string | null;
                            }[];
                            seatsReleased: number;
                            renewalsStopped: number;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/settlements": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Fulfil, retry or dismiss an item that the shop could not deal with alone */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        list: "held-orders" | "unclaimed-payments" | "overdue-invoices" | "failed-events" | "unmatched-refunds" | "rejected-refunds" | "doubtful-payments" | "stuck-subscriptions" | "undone-changes" | "failed-mail";
                        id: string;
                        /** @enum {string} */
                        action: "fulfil" | "retry" | "dismiss";
                        reason: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @enum {string} */
                            list: "held-orders" | "unclaimed-payments" | "overdue-invoices" | "failed-events" | "unmatched-refunds" | "rejected-refunds" | "doubtful-payments" | "stuck-subscriptions" | "undone-changes" | "failed-mail";
                            id: string;
                            /** @enum {string} */
                            action: "fulfil" | "retry" | "dismiss";
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/customers/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** All that the shop stores about an address */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        email: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            email: string;
                            /** Format: date-time */
                            exportedAt: string;
                        } & {
                            [key: string]: unknown;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/customers/erase/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What erasing a customer would end, and what is then left to do at the vendors */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        email: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            orders: number;
                            /** @description How many it revokes */
                            licences: number;
                            /** @description How many it releases */
                            seats: number;
                            /** @description How many it stops */
                            subscriptions: number;
                            obstacle: string | null;
                            /** @description The ids of what must be deleted at the vendors */
                            left: {
                                cognitoUsers: string[];
                                paddleCustomers: string[];
                            };
                            /** @description Stands for all of this. Send it with the change */
                            fingerprint: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/customers/erase": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Erase a customer, and keep their orders under a pseudonym */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        email: string;
                        /** @default false */
                        revokeLicences?: boolean;
                        /** @description The preview’s. Refused if it is outdated */
                        fingerprint?: string;
                        reason: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            pseudonym: string;
                            orders: number;
                            licences: number;
                            seatsReleased: number;
                            /** @description The ids of what must be deleted at the vendors */
                            left: {
                                cognitoUsers: string[];
                                paddleCustomers: string[];
                            };
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/invoices/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A link to an invoice, good for an hour */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            url: string;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/pages/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A page of the shop folder, such as terms */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    name: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            name: string;
                            title: string;
                            /** @description The body, without the title */
                            html: string;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/partners/report": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Each partner’s orders and net sales in a period */
        get: {
            parameters: {
                query?: {
                    /** @description The first UTC day. Without it, all time */
                    from?: string;
                    /** @description The last UTC day. Today when left out */
                    to?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Amounts are euro cents, excluding VAT, of the orders’ own payments without renewals */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** Format: date */
                            from: string;
                            /** Format: date */
                            to: string;
                            /**
                             * Format: date
                             * @description Where all time begins: the day of the first credited payment, or today
                             */
                            first: string;
                            /** Format: date */
                            today: string;
                            partners: {
                                /** @description Its code */
                                partner: string;
                                name: string;
                                /** @description Paid in the period, and not taken back in full by its end */
                                orders: number;
                                /** @description Paid, after discounts */
                                sales: number;
                                refunded: number;
                                /** @description Less the chargebacks that were reversed */
                                chargedBack: number;
                                /** @description Sales, less refunds and chargebacks */
                                net: number;
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/partners/report.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The same report for a spreadsheet, in euros */
        get: {
            parameters: {
                query?: {
                    /** @description The first UTC day. Without it, all time */
                    from?: string;
                    /** @description The last UTC day. Today when left out */
                    to?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "text/csv": string;
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/partners/{code}/orders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The orders that make up a partner’s figures in a period, newest first */
        get: {
            parameters: {
                query?: {
                    /** @description The first UTC day. Without it, all time */
                    from?: string;
                    /** @description The last UTC day. Today when left out */
                    to?: string;
                    limit?: number;
                    after?: string;
                };
                header?: never;
                path: {
                    code: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            orders: {
                                /** @description Paid, after discounts */
                                sales: number;
                                refunded: number;
                                /** @description Less the chargebacks that were reversed */
                                chargedBack: number;
                                /** @description Sales, less refunds and chargebacks */
                                net: number;
                                id: string;
                                /**
                                 * Format: date-time
                                 * @description Before the period, if only a refund or a chargeback is in it
                                 */
                                paidAt: string;
                                /** @description Whether it is one of the report’s `orders` */
                                counts: boolean;
                                /** @description Its discount code */
                                code: string | null;
                                customerId: string;
                                /** @description Null for a customer who was erased */
                                email: string | null;
                            }[];
                            next: string | null;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/partners": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The partners, by code */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            partners: {
                                code: string;
                                name: string;
                                /** Format: date-time */
                                createdAt: string;
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        /** Add a partner, whom orders can then be credited to */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        code: string;
                        name: string;
                        reason?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            code: string;
                            name: string;
                            /** Format: date-time */
                            createdAt: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/uploads/{id}/parts/{number}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Send one part of an upload, as the body. The first is number 1 */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                    number: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: never;
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/payments/{id}/refund-preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What refunding a payment, or a part of it, would do */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    /** @description Paddle’s id of the transaction */
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description All that is left of the payment, or of a line, unless a part is named */
                        lines?: {
                            id: string;
                            /** @description In the smallest unit of the payment’s currency, with VAT */
                            amount?: number;
                        }[];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            invoiceNumber: string | null;
                            /** Format: date-time */
                            paidAt: string;
                            currency: string;
                            lines: {
                                id: string;
                                title: string;
                                quantity: number;
                                /** @description In the smallest unit of the payment’s currency, with VAT */
                                paid: number;
                                /** @description In the smallest unit of the payment’s currency, with VAT */
                                left: number;
                            }[];
                            /** @description Why nothing can be refunded now */
                            obstacle: string | null;
                            /** @description Once Paddle approves. Null with an obstacle */
                            consequence: {
                                /** @description In the smallest unit of the payment’s currency, with VAT */
                                amount: number;
                                /** @description Those that change, grouped by what happens */
                                licences: {
                                    title: string;
                                    /** @enum {string} */
                                    kind: "suite" | "trainer";
                                    count: number;
                                    /** @description How many of them a student holds */
                                    held: number;
                                    /** @description Of the first three */
                                    keyEndings: string[];
                                    /** @description Their owner, where that is no longer the buyer */
                                    givenTo: string | null;
                                    revoked: boolean;
                                    /** @description The end of a trainer, or of a Suite’s support */
                                    shortened: {
                                        /** Format: date-time */
                                        from: string;
                                        /** Format: date-time */
                                        to: string;
                                        isOver: boolean;
                                    } | null;
                                    lostAddOns: string[];
                                    stopsRenewing: boolean;
                                }[];
                                /** @description What the subscriptions of those licences charge, in euro cents excluding VAT */
                                renewals: {
                                    subscriptionId: string;
                                    /** @enum {string} */
                                    interval: "monthly" | "annual";
                                    before: number;
                                    /** @description Zero when the subscription ends */
                                    after: number;
                                }[];
                                /** @description Activated offline on licences that lose time. They run on */
                                offlineDevices: number;
                                closesOrder: boolean;
                                /** @description Whether it will be listed under unmatched-refunds */
                                listed: boolean;
                            } | null;
                            fingerprint: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/payments/{id}/refund": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask Paddle for the refund that a preview showed */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    /** @description Paddle’s id of the transaction */
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description All that is left of the payment, or of a line, unless a part is named */
                        lines?: {
                            id: string;
                            /** @description In the smallest unit of the payment’s currency, with VAT */
                            amount?: number;
                        }[];
                        /** @description Kept in the history and at Paddle */
                        reason: string;
                        /** @description That of the preview which was shown */
                        fingerprint: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /**
                             * @description `unconfirmed`: Paddle did not answer, and may or may not have the request
                             * @enum {string}
                             */
                            status: "pending" | "approved" | "rejected" | "unconfirmed";
                            /** @description In the smallest unit of the payment’s currency, with VAT */
                            amount: number;
                            currency: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/releases/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What is live */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            release?: {
                                /** @enum {number} */
                                format: 1;
                                sequence: number;
                                id: string;
                                /** Format: date-time */
                                at: string;
                                who: string;
                                /** @enum {boolean} */
                                byToken?: true;
                                why: string;
                                what: string;
                                modules: {
                                    [key: string]: {
                                        version: string;
                                        previous: string[];
                                        fallback?: string;
                                    };
                                };
                                canary: {
                                    module: string;
                                    version: string;
                                    percent: number;
                                    since: string;
                                } | null;
                                canaries: {
                                    module: string;
                                    version: string;
                                    percent: number;
                                    since: string;
                                }[];
                                /** @default {} */
                                retired: {
                                    [key: string]: string;
                                };
                                pruning: {
                                    module: string;
                                    version: string;
                                }[];
                            };
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/releases/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who changed what, when and why, newest first */
        get: {
            parameters: {
                query?: {
                    limit?: number;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            changes: {
                                sequence: number;
                                /** Format: date-time */
                                at: string;
                                who: string;
                                /** @enum {boolean} */
                                byToken?: true;
                                what: string;
                                why: string;
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/releases/modules/{module}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Publish a build of at most 2000 files and 32 MB */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    module: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description In base64, by name, with manifest.json */
                        files: {
                            [key: string]: string;
                        };
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            isNew: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/releases/checks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Test builds against what is live and this API, and change nothing */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description Each a whole manifest, or only the name of a published version */
                        builds: ({
                            module: string;
                            version: string;
                        } & {
                            [key: string]: unknown;
                        })[];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            problems: string[];
                            warnings: string[];
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/releases/previews": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign a link that shows a version in one browser */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        module: string;
                        version: string | "dev";
                        expires: number;
                        path: string;
                        local?: {
                            url: string;
                            container: {
                                name: string;
                                /** @enum {string} */
                                entry: "entry.js";
                            };
                            exposes: {
                                [key: string]: {
                                    scripts: string[];
                                    styles: string[];
                                };
                            };
                            adds?: {
                                pages: {
                                    pattern: string;
                                    page: string;
                                    title: string;
                                    description?: string;
                                    noindex?: boolean;
                                }[];
                                links: {
                                    /** @enum {string} */
                                    place: "header" | "footer" | "account-menu";
                                    label: string;
                                    to: string;
                                    order?: number;
                                }[];
                                extensions: {
                                    point: string;
                                    expose: string;
                                    order?: number;
                                }[];
                            };
                        };
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            url: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/releases/changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Promote, roll back or retire, or move a canary */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        kind: "promote";
                        versions: {
                            module: string;
                            version: string;
                        }[];
                        continuing?: boolean;
                        why?: string;
                    } | {
                        /** @enum {string} */
                        kind: "canary";
                        module: string;
                        version: string;
                        percent: number;
                        continuing?: boolean;
                        why?: string;
                    } | {
                        /** @enum {string} */
                        kind: "withdraw";
                        module: string;
                        version: string;
                        why?: string;
                    } | {
                        /** @enum {string} */
                        kind: "rollback";
                        modules: string[];
                        from?: string;
                        why?: string;
                    } | {
                        /** @enum {string} */
                        kind: "retire";
                        module: string;
                        why?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            release?: {
                                /** @enum {number} */
                                format: 1;
                                sequence: number;
                                id: string;
                                /** Format: date-time */
                                at: string;
                                who: string;
                                /** @enum {boolean} */
                                byToken?: true;
                                why: string;
                                what: string;
                                modules: {
                                    [key: string]: {
                                        version: string;
                                        previous: string[];
                                        fallback?: string;
                                    };
                                };
                                canary: {
                                    module: string;
                                    version: string;
                                    percent: number;
                                    since: string;
                                } | null;
                                canaries: {
                                    module: string;
                                    version: string;
                                    percent: number;
                                    since: string;
                                }[];
                                /** @default {} */
                                retired: {
                                    [key: string]: string;
                                };
                                pruning: {
                                    module: string;
                                    version: string;
                                }[];
                            };
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/matches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Up to 20 customers, by part of an address, name, key or number */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        text: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            matches: {
                                customerId: string;
                                /** @description Null for a customer who was erased */
                                email: string | null;
                                /** @enum {string} */
                                field: "address" | "former-address" | "name" | "key" | "replaced-key" | "order" | "invoice" | "subscription" | "purchase-order" | "quote";
                                /** @description What matched */
                                text: string;
                                /**
                                 * @description close: it differs from the search, as by a typo
                                 * @enum {string}
                                 */
                                closeness: "exact" | "part" | "close";
                                /** @description How many the customer owns */
                                licences: number;
                                /** @description How many the customer holds */
                                seats: number;
                            }[];
                            more: boolean;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/seat-assignments/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Read a roster, and show who would get a seat */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        product: string;
                        roster: {
                            text: string;
                        } | {
                            /** Format: byte */
                            file: string;
                        };
                        className?: string;
                        /** @description Checked as an assignment would check it */
                        end?: {
                            /** Format: date */
                            lastDay: string;
                            timeZone: string;
                        };
                        sheet?: string;
                        /** @enum {string} */
                        encoding?: "utf-8" | "utf-16-le" | "utf-16-be" | "windows-1250" | "windows-1251" | "windows-1252" | "windows-1253" | "windows-1254" | "windows-1255" | "windows-1256" | "windows-1257" | "macintosh" | "cp850" | "shift_jis" | "gb18030" | "big5" | "euc-kr";
                        /** @description Counted from 0. The cells of `name` are joined in this order */
                        columns?: {
                            email: number;
                            name: number[];
                        };
                        /** @description Answer an unclear roster with a `question`, not a 400 */
                        canChoose?: boolean;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            students: {
                                email: string;
                                name?: string;
                            }[];
                            skipped: {
                                row: number;
                                text: string;
                                /** @enum {string} */
                                reason: "invalid" | "duplicate" | "has-seat";
                                /** @description Says more than `reason` */
                                note?: string;
                            }[];
                            /** @description Rows that are among the students, but may have been misread */
                            flagged: {
                                row: number;
                                text: string;
                                note: string;
                            }[];
                            /** @description Why nobody was read, and what to choose or change */
                            question?: string;
                            reading: {
                                /** @description Of a text file */
                                encoding?: string;
                                /** @description Those of a workbook that hold something */
                                sheets: string[];
                                /** @description The one that was read */
                                sheet?: string;
                                header?: {
                                    row: number;
                                    text: string;
                                };
                                columns: {
                                    index: number;
                                    heading: string;
                                    example: string;
                                }[];
                                /** @description Missing where each line was read by itself */
                                chosen?: {
                                    email: number;
                                    name: number[];
                                };
                            };
                            /** @description With more students than this, assigning is refused */
                            freeSeats: number;
                            /** @description How many of the seats to be given are activated on a device */
                            seatsInUse: number;
                            /** @description How many of those devices were activated offline and keep their places, if any */
                            offlineDevices?: number;
                            /** @description How many of the seats to be given will not be renewed */
                            seatsEnding: number;
                            /** @description When the first of those ends */
                            firstEndsAt: string | null;
                            /** @description The class of that name, if it has students already */
                            joins?: {
                                name: string;
                                seats: number;
                                /** @description The first, if its seats do not share one */
                                end: {
                                    /** @description An ISO day */
                                    lastDay: string;
                                    timeZone: string;
                                    /**
                                     * Format: date-time
                                     * @description When that day is over there, and the seats are released
                                     */
                                    endsAt: string;
                                } | null;
                                /** @description False where a merge or an import has joined different ends */
                                shareEnd: boolean;
                            };
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/seat-assignments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give each student a seat, and e-mail its key */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        product: string;
                        students: {
                            email: string;
                            name?: string;
                        }[];
                        className?: string;
                        /** @description Refused if the class has students and another end. Left out, they get the class’s */
                        end?: {
                            /** Format: date */
                            lastDay: string;
                            timeZone: string;
                        } | null;
                        /** @description From the preview. Refused if either number has grown */
                        shown?: {
                            seatsInUse: number;
                            seatsEnding: number;
                        };
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            assigned: number;
                            unchanged: number;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/seat-releases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take seats back: their keys change and their online devices are cleared */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        licenceIds: string[];
                        /** @description The addresses shown, as the API gave them. Refused if another holds a seat */
                        holders?: string[];
                    } | {
                        className: string;
                        /** @description From the licence summary. Refused if the holders have changed */
                        fingerprint?: string;
                    } | {
                        product: string;
                        /** @description From the licence summary. Refused if the holders have changed */
                        fingerprint?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            released: number;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/course-ends": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Set, move or remove a class’s last day, and tell its students */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        className: string;
                        /** @description Null removes it */
                        end: {
                            /** Format: date */
                            lastDay: string;
                            timeZone: string;
                        } | null;
                        /** @description From the licence summary. Refused if the holders or the end have changed */
                        shown?: {
                            fingerprint: string;
                            endsAt: string | null;
                        };
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description How many students are e-mailed */
                            told: number;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/seat-overview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The working seats by product and class, and what ends or renews next */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description For each product: its classes, its holders without a class, and its free seats */
                            groups: {
                                product: string;
                                title: string;
                                seats: number;
                                className: string | null;
                                assigned: boolean;
                                /** @description By their present holders */
                                neverActivated: number;
                            }[];
                            /** @description Soonest first */
                            courses: {
                                className: string;
                                seats: number;
                                end: {
                                    /** @description An ISO day */
                                    lastDay: string;
                                    timeZone: string;
                                    /**
                                     * Format: date-time
                                     * @description When that day is over there, and the seats are released
                                     */
                                    endsAt: string;
                                };
                            }[];
                            /** @description When seats renew or run out: the first 50 dates */
                            terms: {
                                product: string;
                                title: string;
                                seats: number;
                                /** @enum {string} */
                                next: "renewal" | "overdue" | "end";
                                /** Format: date-time */
                                at: string;
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/seats.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The customer’s trainer seats and their holders */
        get: {
            parameters: {
                query?: {
                    product?: string;
                    className?: string;
                    /** @description The IANA zone of the file’s days. UTC when left out or unknown */
                    timeZone?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "text/csv": string;
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/held-seats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The seats that others have assigned to the customer */
        get: {
            parameters: {
                query?: {
                    limit?: number;
                    after?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            seats: {
                                id: string;
                                key: string;
                                product: string;
                                title: string;
                                /**
                                 * @description A Suite stays active when its support ends
                                 * @enum {string}
                                 */
                                status: "active" | "expired" | "suspended" | "revoked";
                                /** @description Null, like terms, if the product is unknown */
                                download: {
                                    label: string;
                                    url: string;
                                } | null;
                                /** @description Set when the shop itself serves its software */
                                hasVersions?: boolean;
                                terms: {
                                    deviceLimit: number;
                                    offlineDays: number;
                                    commercialUse: boolean;
                                    hoursPerDay: number | null;
                                    hardwareCdu: boolean;
                                } | null;
                                deviceCount: number;
                                /** @description Null where there is no daily limit */
                                useToday: {
                                    /** @description Granted to all its devices */
                                    minutes: number;
                                    allowance: number;
                                    /** @description Null until the day’s first use */
                                    resetsAt: string | null;
                                } | null;
                                /** @description When its holder loses it */
                                courseEnd: {
                                    /** @description An ISO day */
                                    lastDay: string;
                                    timeZone: string;
                                    /**
                                     * Format: date-time
                                     * @description When that day is over there, and the seats are released
                                     */
                                    endsAt: string;
                                } | null;
                                assignedBy: string;
                                className: string | null;
                                /**
                                 * Format: date-time
                                 * @description The end of the licence or of the course, whichever is first
                                 */
                                validUntil: string;
                            }[];
                            next: string | null;
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/sign-outs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ends all of the customer’s sign-ins, this one too */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /**
                             * Format: date-time
                             * @description Sign-ins before this time are refused
                             */
                            at: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who is calling, and with which role */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            name: string;
                            /** @enum {string} */
                            role: "support" | "owner";
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/staff": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Everyone on the staff */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            staff: {
                                email: string;
                                /** @enum {string} */
                                role: "support" | "owner";
                                /** @description Whether the role is tied to a sign-in yet */
                                signedIn: boolean;
                                /** @description Whether nobody took it up within 14 days */
                                expired: boolean;
                                /** Format: date-time */
                                addedAt: string;
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        /** Add someone to the staff, or change their role */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        email: string;
                        /** @enum {string} */
                        role: "support" | "owner";
                        reason?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            staff: {
                                email: string;
                                /** @enum {string} */
                                role: "support" | "owner";
                                /** @description Whether the role is tied to a sign-in yet */
                                signedIn: boolean;
                                /** @description Whether nobody took it up within 14 days */
                                expired: boolean;
                                /** Format: date-time */
                                addedAt: string;
                            }[];
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/staff/remove": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take someone off the staff at once */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        email: string;
                        reason?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            staff: {
                                email: string;
                                /** @enum {string} */
                                role: "support" | "owner";
                                /** @description Whether the role is tied to a sign-in yet */
                                signedIn: boolean;
                                /** @description Whether nobody took it up within 14 days */
                                expired: boolean;
                                /** Format: date-time */
                                addedAt: string;
                            }[];
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/subscriptions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The customer’s subscriptions, running ones first */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            subscriptions: {
                                id: string;
                                /**
                                 * @description ending: stopped, and running to the end of its paid period. It can be resumed
                                 * @enum {string}
                                 */
                                status: "active" | "ending" | "past-due" | "paused" | "cancelled";
                                /** @enum {string} */
                                interval: "monthly" | "annual";
                                /** Format: date-time */
                                startedAt: string;
                                /** @description Null when nothing more will be charged */
                                nextPayment: {
                                    /** Format: date-time */
                                    date: string;
                                    amount: number;
                                } | null;
                                /** @description The end of billing. Its licences may run for longer */
                                endsAt: string | null;
                                /** @description The start of a pause that was scheduled at Paddle */
                                pausesAt: string | null;
                                /** @description Set once it is cancelled or has no licence left, whatever its status */
                                ended: {
                                    /** Format: date-time */
                                    at: string;
                                    /** @enum {string} */
                                    reason: "cancelled" | "unpaid" | "refunded" | "revoked" | "transferred" | "replaced";
                                } | null;
                                /** @description Null when it is charged to a card */
                                invoicing: {
                                    /** @description Printed on its next invoices */
                                    purchaseOrder: string | null;
                                    /** @description Gets a copy of them */
                                    financeEmail: string | null;
                                    /** @description Nothing can be changed while there is one */
                                    unpaid: {
                                        id: string;
                                        /** @description Null for the first seconds */
                                        number: string | null;
                                        /** @enum {string} */
                                        reason: "purchase" | "renewal" | "change";
                                        /** @enum {string} */
                                        status: "open" | "overdue" | "paid" | "cancelled";
                                        orderId: string | null;
                                        subscriptionId: string | null;
                                        /** Format: date-time */
                                        issuedAt: string;
                                        /** Format: date-time */
                                        dueAt: string;
                                        currency: string;
                                        net: number;
                                        /** @description Cents to pay, including VAT and less any credit */
                                        total: number;
                                        purchaseOrder: string | null;
                                        /** @description As last given for its order */
                                        to: {
                                            company: string;
                                            address: {
                                                line1: string;
                                                city: string;
                                                region: string;
                                                postalCode: string;
                                                country: string;
                                            };
                                            taxNumber?: string;
                                        } | null;
                                        /** @description The period that it bills, whenever it is paid */
                                        term: {
                                            /** Format: date-time */
                                            startsAt: string;
                                            /** Format: date-time */
                                            endsAt: string;
                                        } | null;
                                        /** @description Set if its keys came before the payment */
                                        keysReleasedAt: string | null;
                                        correctedAt: string | null;
                                        /** @description By the customer. Staff can cancel any that is unpaid */
                                        canCancel: boolean;
                                        canCorrect: boolean;
                                    }[];
                                } | null;
                                items: {
                                    product: string;
                                    title: string;
                                    /** @enum {string} */
                                    kind: "suite" | "trainer";
                                    /** @description How many licences it renews */
                                    quantity: number;
                                    /** @description How many more are stopped, and run to their paid date */
                                    stopped: number;
                                    /** @description Euro cents for one licence and period, excluding VAT */
                                    unitAmount: number;
                                    /** @description The last five characters of up to three keys */
                                    keyEndings: string[];
                                    /** @description The dates of its licences. Null when it has none */
                                    cover: {
                                        /**
                                         * Format: date-time
                                         * @description When the first of them ends, if the subscription is stopped
                                         */
                                        paidUntil: string;
                                        /** Format: date-time */
                                        lastPaidUntil: string;
                                        /**
                                         * Format: date-time
                                         * @description The earliest state.endsAt among them, which includes any grace
                                         */
                                        endsAt: string;
                                        /** @description How many are past their paid date */
                                        unpaid: number;
                                        /** @description How many of those have no grace, or none left */
                                        ended: number;
                                        /** @description How many renew, but had their last period paid back */
                                        refunded: number;
                                    } | null;
                                }[];
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/subscriptions/{id}/renewal-preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What a stop or a resume would do */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @enum {string} */
                        action: "stop" | "resume";
                        licenceIds?: string[];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description Stands for all of this. Send it with the change */
                            fingerprint: string;
                            /** @description It is as wanted already */
                            unchanged: boolean;
                            /** @description The subscription ends now, and cannot be resumed */
                            atOnce: boolean;
                            /** @description The licences that stop renewing, or renew again */
                            items: {
                                product: string;
                                title: string;
                                /** @enum {string} */
                                kind: "suite" | "trainer";
                                /** @description The last five characters of up to three keys */
                                keyEndings: string[];
                                count: number;
                                /** @description Given for a single seat */
                                holderEmail: string | null;
                                /**
                                 * Format: date-time
                                 * @description When the first of them ends, without a renewal
                                 */
                                endsAt: string;
                                /** Format: date-time */
                                lastEndsAt: string;
                                /** @description For how many that time has passed */
                                ended: number;
                            }[];
                            /** @description The trainers whose seats move to another tier */
                            newPrices: {
                                product: string;
                                unitAmount: number;
                            }[];
                            /** @description Of the whole subscription, afterwards */
                            nextPayment: {
                                /** Format: date-time */
                                date: string;
                                amount: number;
                            } | null;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/subscriptions/{id}/stop": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop it, or some licences in it, at the end of the period */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        licenceIds?: string[];
                        /** @description The preview’s. Refused if it is outdated */
                        fingerprint?: string;
                    } | null;
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /**
                             * @description ending: stopped, and running to the end of its paid period. It can be resumed
                             * @enum {string}
                             */
                            status: "active" | "ending" | "past-due" | "paused" | "cancelled";
                            /** @enum {string} */
                            interval: "monthly" | "annual";
                            /** Format: date-time */
                            startedAt: string;
                            /** @description Null when nothing more will be charged */
                            nextPayment: {
                                /** Format: date-time */
                                date: string;
                                amount: number;
                            } | null;
                            /** @description The end of billing. Its licences may run for longer */
                            endsAt: string | null;
                            /** @description The start of a pause that was scheduled at Paddle */
                            pausesAt: string | null;
                            /** @description Set once it is cancelled or has no licence left, whatever its status */
                            ended: {
                                /** Format: date-time */
                                at: string;
                                /** @enum {string} */
                                reason: "cancelled" | "unpaid" | "refunded" | "revoked" | "transferred" | "replaced";
                            } | null;
                            /** @description Null when it is charged to a card */
                            invoicing: {
                                /** @description Printed on its next invoices */
                                purchaseOrder: string | null;
                                /** @description Gets a copy of them */
                                financeEmail: string | null;
                                /** @description Nothing can be changed while there is one */
                                unpaid: {
                                    id: string;
                                    /** @description Null for the first seconds */
                                    number: string | null;
                                    /** @enum {string} */
                                    reason: "purchase" | "renewal" | "change";
                                    /** @enum {string} */
                                    status: "open" | "overdue" | "paid" | "cancelled";
                                    orderId: string | null;
                                    subscriptionId: string | null;
                                    /** Format: date-time */
                                    issuedAt: string;
                                    /** Format: date-time */
                                    dueAt: string;
                                    currency: string;
                                    net: number;
                                    /** @description Cents to pay, including VAT and less any credit */
                                    total: number;
                                    purchaseOrder: string | null;
                                    /** @description As last given for its order */
                                    to: {
                                        company: string;
                                        address: {
                                            line1: string;
                                            city: string;
                                            region: string;
                                            postalCode: string;
                                            country: string;
                                        };
                                        taxNumber?: string;
                                    } | null;
                                    /** @description The period that it bills, whenever it is paid */
                                    term: {
                                        /** Format: date-time */
                                        startsAt: string;
                                        /** Format: date-time */
                                        endsAt: string;
                                    } | null;
                                    /** @description Set if its keys came before the payment */
                                    keysReleasedAt: string | null;
                                    correctedAt: string | null;
                                    /** @description By the customer. Staff can cancel any that is unpaid */
                                    canCancel: boolean;
                                    canCorrect: boolean;
                                }[];
                            } | null;
                            items: {
                                product: string;
                                title: string;
                                /** @enum {string} */
                                kind: "suite" | "trainer";
                                /** @description How many licences it renews */
                                quantity: number;
                                /** @description How many more are stopped, and run to their paid date */
                                stopped: number;
                                /** @description Euro cents for one licence and period, excluding VAT */
                                unitAmount: number;
                                /** @description The last five characters of up to three keys */
                                keyEndings: string[];
                                /** @description The dates of its licences. Null when it has none */
                                cover: {
                                    /**
                                     * Format: date-time
                                     * @description When the first of them ends, if the subscription is stopped
                                     */
                                    paidUntil: string;
                                    /** Format: date-time */
                                    lastPaidUntil: string;
                                    /**
                                     * Format: date-time
                                     * @description The earliest state.endsAt among them, which includes any grace
                                     */
                                    endsAt: string;
                                    /** @description How many are past their paid date */
                                    unpaid: number;
                                    /** @description How many of those have no grace, or none left */
                                    ended: number;
                                    /** @description How many renew, but had their last period paid back */
                                    refunded: number;
                                } | null;
                            }[];
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/subscriptions/{id}/resume": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Undo a stop */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        licenceIds?: string[];
                        /** @description The preview’s. Refused if it is outdated */
                        fingerprint?: string;
                    } | null;
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /**
                             * @description ending: stopped, and running to the end of its paid period. It can be resumed
                             * @enum {string}
                             */
                            status: "active" | "ending" | "past-due" | "paused" | "cancelled";
                            /** @enum {string} */
                            interval: "monthly" | "annual";
                            /** Format: date-time */
                            startedAt: string;
                            /** @description Null when nothing more will be charged */
                            nextPayment: {
                                /** Format: date-time */
                                date: string;
                                amount: number;
                            } | null;
                            /** @description The end of billing. Its licences may run for longer */
                            endsAt: string | null;
                            /** @description The start of a pause that was scheduled at Paddle */
                            pausesAt: string | null;
                            /** @description Set once it is cancelled or has no licence left, whatever its status */
                            ended: {
                                /** Format: date-time */
                                at: string;
                                /** @enum {string} */
                                reason: "cancelled" | "unpaid" | "refunded" | "revoked" | "transferred" | "replaced";
                            } | null;
                            /** @description Null when it is charged to a card */
                            invoicing: {
                                /** @description Printed on its next invoices */
                                purchaseOrder: string | null;
                                /** @description Gets a copy of them */
                                financeEmail: string | null;
                                /** @description Nothing can be changed while there is one */
                                unpaid: {
                                    id: string;
                                    /** @description Null for the first seconds */
                                    number: string | null;
                                    /** @enum {string} */
                                    reason: "purchase" | "renewal" | "change";
                                    /** @enum {string} */
                                    status: "open" | "overdue" | "paid" | "cancelled";
                                    orderId: string | null;
                                    subscriptionId: string | null;
                                    /** Format: date-time */
                                    issuedAt: string;
                                    /** Format: date-time */
                                    dueAt: string;
                                    currency: string;
                                    net: number;
                                    /** @description Cents to pay, including VAT and less any credit */
                                    total: number;
                                    purchaseOrder: string | null;
                                    /** @description As last given for its order */
                                    to: {
                                        company: string;
                                        address: {
                                            line1: string;
                                            city: string;
                                            region: string;
                                            postalCode: string;
                                            country: string;
                                        };
                                        taxNumber?: string;
                                    } | null;
                                    /** @description The period that it bills, whenever it is paid */
                                    term: {
                                        /** Format: date-time */
                                        startsAt: string;
                                        /** Format: date-time */
                                        endsAt: string;
                                    } | null;
                                    /** @description Set if its keys came before the payment */
                                    keysReleasedAt: string | null;
                                    correctedAt: string | null;
                                    /** @description By the customer. Staff can cancel any that is unpaid */
                                    canCancel: boolean;
                                    canCorrect: boolean;
                                }[];
                            } | null;
                            items: {
                                product: string;
                                title: string;
                                /** @enum {string} */
                                kind: "suite" | "trainer";
                                /** @description How many licences it renews */
                                quantity: number;
                                /** @description How many more are stopped, and run to their paid date */
                                stopped: number;
                                /** @description Euro cents for one licence and period, excluding VAT */
                                unitAmount: number;
                                /** @description The last five characters of up to three keys */
                                keyEndings: string[];
                                /** @description The dates of its licences. Null when it has none */
                                cover: {
                                    /**
                                     * Format: date-time
                                     * @description When the first of them ends, if the subscription is stopped
                                     */
                                    paidUntil: string;
                                    /** Format: date-time */
                                    lastPaidUntil: string;
                                    /**
                                     * Format: date-time
                                     * @description The earliest state.endsAt among them, which includes any grace
                                     */
                                    endsAt: string;
                                    /** @description How many are past their paid date */
                                    unpaid: number;
                                    /** @description How many of those have no grace, or none left */
                                    ended: number;
                                    /** @description How many renew, but had their last period paid back */
                                    refunded: number;
                                } | null;
                            }[];
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/subscriptions/{id}/card-update": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A transaction that takes a new card, and any overdue payment */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            transactionId: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/subscriptions/{id}/invoicing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set the purchase order and the finance address of its next invoices. Empty removes */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        purchaseOrder: string;
                        financeEmail?: "" | string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /**
                             * @description ending: stopped, and running to the end of its paid period. It can be resumed
                             * @enum {string}
                             */
                            status: "active" | "ending" | "past-due" | "paused" | "cancelled";
                            /** @enum {string} */
                            interval: "monthly" | "annual";
                            /** Format: date-time */
                            startedAt: string;
                            /** @description Null when nothing more will be charged */
                            nextPayment: {
                                /** Format: date-time */
                                date: string;
                                amount: number;
                            } | null;
                            /** @description The end of billing. Its licences may run for longer */
                            endsAt: string | null;
                            /** @description The start of a pause that was scheduled at Paddle */
                            pausesAt: string | null;
                            /** @description Set once it is cancelled or has no licence left, whatever its status */
                            ended: {
                                /** Format: date-time */
                                at: string;
                                /** @enum {string} */
                                reason: "cancelled" | "unpaid" | "refunded" | "revoked" | "transferred" | "replaced";
                            } | null;
                            /** @description Null when it is charged to a card */
                            invoicing: {
                                /** @description Printed on its next invoices */
                                purchaseOrder: string | null;
                                /** @description Gets a copy of them */
                                financeEmail: string | null;
                                /** @description Nothing can be changed while there is one */
                                unpaid: {
                                    id: string;
                                    /** @description Null for the first seconds */
                                    number: string | null;
                                    /** @enum {string} */
                                    reason: "purchase" | "renewal" | "change";
                                    /** @enum {string} */
                                    status: "open" | "overdue" | "paid" | "cancelled";
                                    orderId: string | null;
                                    subscriptionId: string | null;
                                    /** Format: date-time */
                                    issuedAt: string;
                                    /** Format: date-time */
                                    dueAt: string;
                                    currency: string;
                                    net: number;
                                    /** @description Cents to pay, including VAT and less any credit */
                                    total: number;
                                    purchaseOrder: string | null;
                                    /** @description As last given for its order */
                                    to: {
                                        company: string;
                                        address: {
                                            line1: string;
                                            city: string;
                                            region: string;
                                            postalCode: string;
                                            country: string;
                                        };
                                        taxNumber?: string;
                                    } | null;
                                    /** @description The period that it bills, whenever it is paid */
                                    term: {
                                        /** Format: date-time */
                                        startsAt: string;
                                        /** Format: date-time */
                                        endsAt: string;
                                    } | null;
                                    /** @description Set if its keys came before the payment */
                                    keysReleasedAt: string | null;
                                    correctedAt: string | null;
                                    /** @description By the customer. Staff can cancel any that is unpaid */
                                    canCancel: boolean;
                                    canCorrect: boolean;
                                }[];
                            } | null;
                            items: {
                                product: string;
                                title: string;
                                /** @enum {string} */
                                kind: "suite" | "trainer";
                                /** @description How many licences it renews */
                                quantity: number;
                                /** @description How many more are stopped, and run to their paid date */
                                stopped: number;
                                /** @description Euro cents for one licence and period, excluding VAT */
                                unitAmount: number;
                                /** @description The last five characters of up to three keys */
                                keyEndings: string[];
                                /** @description The dates of its licences. Null when it has none */
                                cover: {
                                    /**
                                     * Format: date-time
                                     * @description When the first of them ends, if the subscription is stopped
                                     */
                                    paidUntil: string;
                                    /** Format: date-time */
                                    lastPaidUntil: string;
                                    /**
                                     * Format: date-time
                                     * @description The earliest state.endsAt among them, which includes any grace
                                     */
                                    endsAt: string;
                                    /** @description How many are past their paid date */
                                    unpaid: number;
                                    /** @description How many of those have no grace, or none left */
                                    ended: number;
                                    /** @description How many renew, but had their last period paid back */
                                    refunded: number;
                                } | null;
                            }[];
                        };
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/subscriptions/{id}/seat-preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What another number of seats would cost */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        product: string;
                        seats: number;
                        /** @description Which seats a reduction stops. Left out, the newest without a holder */
                        removeLicenceIds?: string[];
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            currentSeats: number;
                            seats: number;
                            /** @description Stopped seats that renew again at no charge */
                            resumedSeats: number;
                            newSeats: number;
                            unitAmount: number;
                            /** @description Euro cents charged at once, prorated, excluding VAT */
                            dueNow: number;
                            dueNowWithTax: number;
                            /** @description For the whole subscription. Removed seats run to this date */
                            nextPayment: {
                                /** Format: date-time */
                                date: string;
                                amount: number;
                            };
                            /** @description For a reduction, every seat that renews now */
                            choices: {
                                holder: {
                                    email: string;
                                    name: string | null;
                                    className: string | null;
                                } | null;
                                deviceCount: number;
                                /**
                                 * Format: date-time
                                 * @description The end of a Suite’s support, or of a trainer’s licence
                                 */
                                paidUntil: string;
                                licenceId: string;
                                keyEnding: string;
                                stops: boolean;
                            }[];
                            /** @description Stands for its seats, holders and prices, whichever are chosen */
                            fingerprint: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/subscriptions/{id}/seats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set the number of seats, if the preview still holds */
        put: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        product: string;
                        seats: number;
                        /** @description Which seats a reduction stops. Left out, the newest without a holder */
                        removeLicenceIds?: string[];
                        /** @description From the preview. No more is charged */
                        dueNow: number;
                        /** @description From the preview */
                        fingerprint?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @enum {string} */
                            status: "done" | "pending";
                            subscription: {
                                id: string;
                                /**
                                 * @description ending: stopped, and running to the end of its paid period. It can be resumed
                                 * @enum {string}
                                 */
                                status: "active" | "ending" | "past-due" | "paused" | "cancelled";
                                /** @enum {string} */
                                interval: "monthly" | "annual";
                                /** Format: date-time */
                                startedAt: string;
                                /** @description Null when nothing more will be charged */
                                nextPayment: {
                                    /** Format: date-time */
                                    date: string;
                                    amount: number;
                                } | null;
                                /** @description The end of billing. Its licences may run for longer */
                                endsAt: string | null;
                                /** @description The start of a pause that was scheduled at Paddle */
                                pausesAt: string | null;
                                /** @description Set once it is cancelled or has no licence left, whatever its status */
                                ended: {
                                    /** Format: date-time */
                                    at: string;
                                    /** @enum {string} */
                                    reason: "cancelled" | "unpaid" | "refunded" | "revoked" | "transferred" | "replaced";
                                } | null;
                                /** @description Null when it is charged to a card */
                                invoicing: {
                                    /** @description Printed on its next invoices */
                                    purchaseOrder: string | null;
                                    /** @description Gets a copy of them */
                                    financeEmail: string | null;
                                    /** @description Nothing can be changed while there is one */
                                    unpaid: {
                                        id: string;
                                        /** @description Null for the first seconds */
                                        number: string | null;
                                        /** @enum {string} */
                                        reason: "purchase" | "renewal" | "change";
                                        /** @enum {string} */
                                        status: "open" | "overdue" | "paid" | "cancelled";
                                        orderId: string | null;
                                        subscriptionId: string | null;
                                        /** Format: date-time */
                                        issuedAt: string;
                                        /** Format: date-time */
                                        dueAt: string;
                                        currency: string;
                                        net: number;
                                        /** @description Cents to pay, including VAT and less any credit */
                                        total: number;
                                        purchaseOrder: string | null;
                                        /** @description As last given for its order */
                                        to: {
                                            company: string;
                                            address: {
                                                line1: string;
                                                city: string;
                                                region: string;
                                                postalCode: string;
                                                country: string;
                                            };
                                            taxNumber?: string;
                                        } | null;
                                        /** @description The period that it bills, whenever it is paid */
                                        term: {
                                            /** Format: date-time */
                                            startsAt: string;
                                            /** Format: date-time */
                                            endsAt: string;
                                        } | null;
                                        /** @description Set if its keys came before the payment */
                                        keysReleasedAt: string | null;
                                        correctedAt: string | null;
                                        /** @description By the customer. Staff can cancel any that is unpaid */
                                        canCancel: boolean;
                                        canCorrect: boolean;
                                    }[];
                                } | null;
                                items: {
                                    product: string;
                                    title: string;
                                    /** @enum {string} */
                                    kind: "suite" | "trainer";
                                    /** @description How many licences it renews */
                                    quantity: number;
                                    /** @description How many more are stopped, and run to their paid date */
                                    stopped: number;
                                    /** @description Euro cents for one licence and period, excluding VAT */
                                    unitAmount: number;
                                    /** @description The last five characters of up to three keys */
                                    keyEndings: string[];
                                    /** @description The dates of its licences. Null when it has none */
                                    cover: {
                                        /**
                                         * Format: date-time
                                         * @description When the first of them ends, if the subscription is stopped
                                         */
                                        paidUntil: string;
                                        /** Format: date-time */
                                        lastPaidUntil: string;
                                        /**
                                         * Format: date-time
                                         * @description The earliest state.endsAt among them, which includes any grace
                                         */
                                        endsAt: string;
                                        /** @description How many are past their paid date */
                                        unpaid: number;
                                        /** @description How many of those have no grace, or none left */
                                        ended: number;
                                        /** @description How many renew, but had their last period paid back */
                                        refunded: number;
                                    } | null;
                                }[];
                            };
                        };
                    };
                };
            };
        };
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/subscriptions/{id}/annual-preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What a switch from monthly to annual would cost */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            items: {
                                /** @description The annual trainer, or the annual support of a Suite */
                                product: string;
                                title: string;
                                /** @enum {string} */
                                kind: "suite" | "trainer";
                                quantity: number;
                                unitAmount: number;
                            }[];
                            /** @description Stopped licences. They run to their date and leave the subscription */
                            stopped: number;
                            /** @description What a month costs at present */
                            monthlyAmount: number;
                            /** @description For the rest of the month that was paid */
                            credit: number;
                            /** @description Euro cents charged at once: the year less the credit, excluding VAT */
                            dueNow: number;
                            dueNowWithTax: number;
                            /** @description `dueNow` in 15 minutes, since the credit shrinks by the minute */
                            dueAtMost: number;
                            nextPayment: {
                                /** Format: date-time */
                                date: string;
                                amount: number;
                            };
                            /** @description Stands for the licences and prices of this preview */
                            fingerprint: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/subscriptions/{id}/annual": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Switch to annual now, if the preview still holds */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        fingerprint: string;
                        dueAtMost: number;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @enum {string} */
                            status: "done" | "pending";
                            subscription: {
                                id: string;
                                /**
                                 * @description ending: stopped, and running to the end of its paid period. It can be resumed
                                 * @enum {string}
                                 */
                                status: "active" | "ending" | "past-due" | "paused" | "cancelled";
                                /** @enum {string} */
                                interval: "monthly" | "annual";
                                /** Format: date-time */
                                startedAt: string;
                                /** @description Null when nothing more will be charged */
                                nextPayment: {
                                    /** Format: date-time */
                                    date: string;
                                    amount: number;
                                } | null;
                                /** @description The end of billing. Its licences may run for longer */
                                endsAt: string | null;
                                /** @description The start of a pause that was scheduled at Paddle */
                                pausesAt: string | null;
                                /** @description Set once it is cancelled or has no licence left, whatever its status */
                                ended: {
                                    /** Format: date-time */
                                    at: string;
                                    /** @enum {string} */
                                    reason: "cancelled" | "unpaid" | "refunded" | "revoked" | "transferred" | "replaced";
                                } | null;
                                /** @description Null when it is charged to a card */
                                invoicing: {
                                    /** @description Printed on its next invoices */
                                    purchaseOrder: string | null;
                                    /** @description Gets a copy of them */
                                    financeEmail: string | null;
                                    /** @description Nothing can be changed while there is one */
                                    unpaid: {
                                        id: string;
                                        /** @description Null for the first seconds */
                                        number: string | null;
                                        /** @enum {string} */
                                        reason: "purchase" | "renewal" | "change";
                                        /** @enum {string} */
                                        status: "open" | "overdue" | "paid" | "cancelled";
                                        orderId: string | null;
                                        subscriptionId: string | null;
                                        /** Format: date-time */
                                        issuedAt: string;
                                        /** Format: date-time */
                                        dueAt: string;
                                        currency: string;
                                        net: number;
                                        /** @description Cents to pay, including VAT and less any credit */
                                        total: number;
                                        purchaseOrder: string | null;
                                        /** @description As last given for its order */
                                        to: {
                                            company: string;
                                            address: {
                                                line1: string;
                                                city: string;
                                                region: string;
                                                postalCode: string;
                                                country: string;
                                            };
                                            taxNumber?: string;
                                        } | null;
                                        /** @description The period that it bills, whenever it is paid */
                                        term: {
                                            /** Format: date-time */
                                            startsAt: string;
                                            /** Format: date-time */
                                            endsAt: string;
                                        } | null;
                                        /** @description Set if its keys came before the payment */
                                        keysReleasedAt: string | null;
                                        correctedAt: string | null;
                                        /** @description By the customer. Staff can cancel any that is unpaid */
                                        canCancel: boolean;
                                        canCorrect: boolean;
                                    }[];
                                } | null;
                                items: {
                                    product: string;
                                    title: string;
                                    /** @enum {string} */
                                    kind: "suite" | "trainer";
                                    /** @description How many licences it renews */
                                    quantity: number;
                                    /** @description How many more are stopped, and run to their paid date */
                                    stopped: number;
                                    /** @description Euro cents for one licence and period, excluding VAT */
                                    unitAmount: number;
                                    /** @description The last five characters of up to three keys */
                                    keyEndings: string[];
                                    /** @description The dates of its licences. Null when it has none */
                                    cover: {
                                        /**
                                         * Format: date-time
                                         * @description When the first of them ends, if the subscription is stopped
                                         */
                                        paidUntil: string;
                                        /** Format: date-time */
                                        lastPaidUntil: string;
                                        /**
                                         * Format: date-time
                                         * @description The earliest state.endsAt among them, which includes any grace
                                         */
                                        endsAt: string;
                                        /** @description How many are past their paid date */
                                        unpaid: number;
                                        /** @description How many of those have no grace, or none left */
                                        ended: number;
                                        /** @description How many renew, but had their last period paid back */
                                        refunded: number;
                                    } | null;
                                }[];
                            };
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every token, without its secret */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            tokens: {
                                name: string;
                                modules: string[];
                                role: ("support" | "owner") | null;
                                /** Format: date-time */
                                createdAt: string;
                                lastUsedAt: string | null;
                                revokedAt: string | null;
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        /** Create a token for some modules, or with a role. Only this answer shows it */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        name: string;
                        modules?: string[];
                        /** @enum {string} */
                        role?: "support" | "owner";
                        reason?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            token: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/tokens/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke a token at once */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    name: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            name: string;
                            modules: string[];
                            role: ("support" | "owner") | null;
                            /** Format: date-time */
                            createdAt: string;
                            lastUsedAt: string | null;
                            revokedAt: string | null;
                        };
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/transfers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The customer’s open transfers */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            incoming: {
                                id: string;
                                /** @enum {string} */
                                status: "open" | "accepted" | "cancelled" | "expired";
                                licenceId: string;
                                product: string;
                                title: string;
                                addOns: string[];
                                /** Format: date-time */
                                paidUntil: string;
                                from: string;
                                to: string;
                                /** Format: date-time */
                                expiresAt: string;
                            }[];
                            outgoing: {
                                id: string;
                                /** @enum {string} */
                                status: "open" | "accepted" | "cancelled" | "expired";
                                licenceId: string;
                                product: string;
                                title: string;
                                addOns: string[];
                                /** Format: date-time */
                                paidUntil: string;
                                from: string;
                                to: string;
                                /** Format: date-time */
                                expiresAt: string;
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        /** Offer a Suite licence to another address */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** Format: uuid */
                        licenceId: string;
                        email: string;
                        /** @description The key shown. Refused if it has been replaced */
                        key?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /** @enum {string} */
                            status: "open" | "accepted" | "cancelled" | "expired";
                            licenceId: string;
                            product: string;
                            title: string;
                            addOns: string[];
                            /** Format: date-time */
                            paidUntil: string;
                            from: string;
                            to: string;
                            /** Format: date-time */
                            expiresAt: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/transfers/{id}/accept": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take a licence that is on offer */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        /** @description From the offer. Refused if the licence has lost an add-on or support since */
                        shown?: {
                            addOns: string[];
                            /** Format: date-time */
                            paidUntil: string;
                        };
                    } | null;
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /** @enum {string} */
                            status: "open" | "accepted" | "cancelled" | "expired";
                            licenceId: string;
                            product: string;
                            title: string;
                            from: string;
                            to: string;
                            /** Format: date-time */
                            expiresAt: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/transfers/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Back out of a transfer, as either side */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /** @enum {string} */
                            status: "open" | "accepted" | "cancelled" | "expired";
                            licenceId: string;
                            product: string;
                            title: string;
                            from: string;
                            to: string;
                            /** Format: date-time */
                            expiresAt: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The versions of the software, newest first, and the products that can have one */
        get: {
            parameters: {
                query?: {
                    product?: string;
                };
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            versions: {
                                id: string;
                                name: string;
                                products: string[];
                                /** Format: date-time */
                                releasedAt: string;
                                /** @description Its release date is still to come */
                                scheduled: boolean;
                                withdrawn: boolean;
                                notes: string;
                                fileName: string;
                                size: number;
                                sha256: string;
                            }[];
                            /** @description The products of one always share their builds */
                            programs: {
                                title: string;
                                products: string[];
                            }[];
                        };
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/versions/{id}/withdraw": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stop offering a version, and delete its file */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        reason?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            name: string;
                            products: string[];
                            /** Format: date-time */
                            releasedAt: string;
                            /** @description Its release date is still to come */
                            scheduled: boolean;
                            withdrawn: boolean;
                            notes: string;
                            fileName: string;
                            size: number;
                            sha256: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/uploads": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Begin the upload of a version. Send its parts, and then publish it */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": {
                        products: string[];
                        /** @description Such as 2.4.1 */
                        name: string;
                        /** @description A UTC day, today unless given, or an exact time. Nobody sees it before then */
                        released?: string;
                        /** @default  */
                        notes?: string;
                        fileName: string;
                        size: number;
                        /** @description If given, a file with another is refused, and a repeat is known as one */
                        sha256?: string;
                    };
                };
            };
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            id: string;
                            /** @description The size of every part but the last */
                            partBytes: number;
                            /** @description Set if it is published already: send nothing */
                            version: {
                                id: string;
                                name: string;
                                products: string[];
                                /** Format: date-time */
                                releasedAt: string;
                                /** @description Its release date is still to come */
                                scheduled: boolean;
                                withdrawn: boolean;
                                notes: string;
                                fileName: string;
                                size: number;
                                sha256: string;
                            } | null;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/uploads/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Drop an upload, unless it is published */
        delete: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": Record<string, never>;
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/uploads/{id}/publish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check an upload and publish it */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description Null while it is being checked: ask again */
                            version: {
                                id: string;
                                name: string;
                                products: string[];
                                /** Format: date-time */
                                releasedAt: string;
                                /** @description Its release date is still to come */
                                scheduled: boolean;
                                withdrawn: boolean;
                                notes: string;
                                fileName: string;
                                size: number;
                                sha256: string;
                            } | null;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/webhooks/paddle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Paddle’s events, signed in the Paddle-Signature header */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Default Response */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @enum {boolean} */
                            received: true;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description Problem details (RFC 9457) */
        Problem: {
            type: string;
            title: string;
            status: number;
            detail: string;
            code: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
