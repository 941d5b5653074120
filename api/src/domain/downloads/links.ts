import { createHmac } from 'node:crypto';
import { isSameSecret } from '../../platform/http/bearer';
import { readProperty } from '../schema/properties';
import type { Db } from '../schema/tables';
import type { Shop } from '../shop';

/** Every signature takes in the key, so a new key ends the links that were made with the old. */
export interface Keyed {
  id: string;
  key: string;
}

export interface FileLink {
  expires: number;
  signature: string;
}

export interface Links {
  /** Opens a licence's downloads for as long as it keeps its key, and tells nothing of the key. */
  passOf(licence: Keyed): string;
  isPassOf(licence: Keyed, pass: string): boolean;
  fileUrl(licence: Keyed, versionId: string): string;
  isSigned(licence: Keyed, versionId: string, link: FileLink): boolean;
}

export const linkHours = 6;

export async function readLinks(shop: Shop, db: Db): Promise<Links> {
  const secret = await readProperty(db, 'link-secret');
  if (!secret) throw new Error('The database has lost its property link-secret.');
  const sign = ({ id, key }: Keyed, ...purpose: (string | number)[]): string =>
    createHmac('sha256', secret)
      .update(JSON.stringify([id, key, ...purpose]))
      .digest('hex')
      .slice(0, 32);
  const passOf = (licence: Keyed): string => `${licence.id}_${sign(licence, 'pass')}`;

  return {
    passOf,
    isPassOf: (licence, pass) => isSameSecret(pass, passOf(licence)),
    fileUrl(licence, versionId) {
      const expires = Math.floor(shop.now().getTime() / 1000) + linkHours * 3600;
      const signature = sign(licence, versionId, expires);
      const query = `licence=${licence.id}&expires=${expires}&signature=${signature}`;
      return `${shop.shopUrl}/api/downloads/files/${versionId}?${query}`;
    },
    isSigned: (licence, versionId, { expires, signature }) =>
      isSameSecret(signature, sign(licence, versionId, expires)),
  };
}

export const licenceIdOf = (pass: string): string | undefined => pass.split('_')[0];

/** A browser sends no fragment, so the pass reaches no log of the pages. */
export const downloadPage = (shop: Shop, pass: string): string =>
  `${shop.shopUrl}/my/download#${encodeURIComponent(pass)}`;
