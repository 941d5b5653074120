import * as domain from '@aerodeck/shared-domain';
import * as cart from '@aerodeck/shared-domain/cart';
import * as contract from '@aerodeck/shared-domain/contract';
import * as session from '@aerodeck/shared-domain/session';
import * as react from 'react';
import * as reactDom from 'react-dom';
import * as jsxRuntime from 'react/jsx-runtime';
import * as zustand from 'zustand';
import * as router from './shared-router';

/** The one copy of each singleton. */
export const shared: Record<string, object> = {
  react,
  'react/jsx-runtime': jsxRuntime,
  'react-dom': reactDom,
  'react-router-dom': router,
  zustand,
  '@aerodeck/shared-domain': domain,
  '@aerodeck/shared-domain/cart': cart,
  '@aerodeck/shared-domain/contract': contract,
  '@aerodeck/shared-domain/session': session,
};
