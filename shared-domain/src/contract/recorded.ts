import type * as cart from '../cart';
import type * as core from '../core';
import type * as session from '../session';
import type * as contract from './index';

/** Where a build finds the types that it records for the compatibility check. */
export interface Recorded {
  shared: {
    '@aerodeck/shared-domain': typeof core;
    '@aerodeck/shared-domain/cart': typeof cart;
    '@aerodeck/shared-domain/contract': typeof contract;
    '@aerodeck/shared-domain/session': typeof session;
  };
  host: contract.Host;
  slots: contract.Slots;
  points: contract.ExtensionPoints;
  /** What the shell passes to exposes that are plain functions. */
  calls: { session: contract.SessionContext };
  operations: {
    [Op in core.ApiOperation]: {
      query: core.QueryOf<Op>;
      body: core.BodyOf<Op>;
      answer: core.AnswerOf<Op>;
    };
  };
  /** Answers that every page carries, so that a module relies on them without a call. */
  carried: { 'GET /api/products': core.Catalogue };
  /** Sets of names that can grow, which are recorded as text. */
  data: {
    aircraft: core.AircraftType;
    family: core.AircraftFamily;
    platform: core.Platform;
    configuration: core.SuiteConfiguration;
    slot: contract.SlotName;
    point: keyof contract.ExtensionPoints;
  };
}
