import { randomUUID } from 'node:crypto';
import { keysSharingBuild, type Version } from '../../domain/downloads/versions';
import type { Shop } from '../../domain/shop';
import { daysIn } from '../../platform/time';
import { checkProducts, findNamesake, nameTaken } from './check-version';
import { describeVersion, uploadLimits, type BegunUpload, type Upload } from './schemas';

/** Refuses what can be refused before the first byte is sent. */
export async function beginUpload(shop: Shop, given: Upload): Promise<BegunUpload> {
  const { partBytes } = uploadLimits;
  const { released, ...upload } = { ...given, products: checkProducts(shop, given.products) };
  const namesake = await findNamesake(shop, shop.db, upload);
  if (namesake) {
    if (!isRepeat(shop, { ...upload, released }, namesake)) throw nameTaken(namesake);
    return { id: namesake.id, partBytes, version: describeVersion(namesake, shop.now()) };
  }
  const id = randomUUID();
  const releasedAt = new Date(released ?? daysIn().day(shop.now()));
  const handle = await shop.files.begin(id);
  await shop.db
    .insertInto('versions')
    .values({ ...upload, id, state: 'uploading', releasedAt, handle })
    .execute();
  return { id, partBytes, version: null };
}

function isRepeat({ everSold }: Shop, upload: Upload, published: Version): boolean {
  const served = keysSharingBuild(everSold, published.products);
  return (
    upload.sha256 === published.sha256 &&
    upload.notes === published.notes &&
    upload.products.every((key) => served.includes(key)) &&
    (!upload.released || Date.parse(upload.released) === published.releasedAt.getTime())
  );
}
