import { checkFiles, checkMail, sendTestMail } from '@aerodeck/api';
import { servedBuilds, verifyStored } from '@aerodeck/federation/release';
import { openDownloadStore, openStore } from '../open-store';
import { requireFitBuilds } from '../release/require-fit-builds';
import { readShopFolder } from '../shop-folder/shop-folder';
import { defineCheck, Fault, withWarnings, type Check } from './check';
import { accountChecks } from './check-account';
import { cognitoCheck } from './check-cognito';
import { lookAtDatabase, paddleCheck } from './check-paddle';
import { examine, runningChecks } from './check-running';

/** None of them changes anything. */
export const checks: Check[] = [
  defineCheck({
    name: 'catalogue',
    needs: [],
    fix: 'Correct these files of SHOP_DIR or CATALOGUE_FILE: see docs/shop.md.',
    async run(settings) {
      const { catalogue, warnings } = await readShopFolder(settings);
      return withWarnings(`${catalogue.products.length} products.`, warnings);
    },
  }),

  defineCheck({
    name: 'database',
    needs: ['DATABASE_URL', 'PADDLE_ENVIRONMENT'],
    fix: 'Check DATABASE_URL. Test and live each need their own database, and a newer database needs the newer version.',
    async run(settings) {
      if ((await examine(settings)).isReadOnly) {
        throw new Fault('It takes no writes.', 'Point DATABASE_URL at the primary, not a standby.');
      }
      return `Reachable, and open to a ${settings.PADDLE_ENVIRONMENT} shop of this version.`;
    },
  }),

  defineCheck({
    name: 'store',
    needs: ['PADDLE_ENVIRONMENT'],
    reads: /^(RELEASE_STORE|AWS_)/,
    fix: 'Check RELEASE_STORE and its AWS_ settings. `aerodeck release publish --bundled` fills a new store.',
    async run(settings) {
      const store = await openStore(settings, { readOnly: true });
      const release = await store.latest();
      if (!release) throw new Error('Nothing is live.');
      const builds = await servedBuilds(store, release);
      for (const build of builds) await verifyStored(store, build);
      // The catalogue's own check reports a folder that cannot be read.
      const folder = await readShopFolder(settings).catch(() => undefined);
      const warnings = folder
        ? await requireFitBuilds(store, folder).catch((error: Error) => {
            throw new Fault(error.message, 'Promote them before you restart with these files.');
          })
        : [];
      const names = builds.map(({ module, version }) => `${module} ${version}`);
      return withWarnings(`Whole: ${names.join(', ')}.`, warnings);
    },
  }),

  defineCheck({
    name: 'downloads',
    needs: ['DATABASE_URL', 'PADDLE_ENVIRONMENT'],
    reads: /^(DOWNLOAD_STORE|AWS_)/,
    fix: 'Check DOWNLOAD_STORE and its AWS_ settings. Restore a lost file, or withdraw its version and publish it again.',
    async run(settings) {
      // The database's own check reports one that cannot be opened.
      const database = await lookAtDatabase(settings).catch(() => undefined);
      if (!database) return 'Not looked at without the database.';
      const { count, missing } = await checkFiles(database, openDownloadStore(settings))
        .catch((error: Error) => Promise.reject(error.cause ?? error))
        .finally(() => database.close());
      if (missing.length > 0) throw new Error(`No whole file of ${missing.join(', ')}.`);
      return count > 0 ? `Every version has its file (${count}).` : 'No version is published.';
    },
  }),

  cognitoCheck,
  paddleCheck,
  ...accountChecks,

  defineCheck({
    name: 'mail',
    needs: ['SMTP_URL', 'MAIL_FROM'],
    fix: 'Check the host, port, user and password in SMTP_URL. Port 465 needs smtps://.',
    async run({ SMTP_URL: smtpUrl, MAIL_FROM: from }, { mailTo }) {
      await checkMail(smtpUrl);
      if (!mailTo) {
        return withWarnings('The server accepts a connection with these credentials.', [
          'It may still refuse MAIL_FROM. Try that with --mail-to <address>.',
        ]);
      }
      await sendTestMail({ smtpUrl, from }, mailTo).catch((error: Error) => {
        const fix =
          'Check the address, and verify MAIL_FROM with your mail service. Amazon SES also needs production access in this region.';
        throw new Fault(error.message, fix);
      });
      return `The server took a message for ${mailTo}. See that it arrives, and not as spam.`;
    },
  }),

  ...runningChecks,
];
