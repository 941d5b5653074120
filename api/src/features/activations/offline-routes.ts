import { z } from 'zod';
import { courseEndOf } from '../../domain/licences/course-ends';
import { timeSchema } from '../../platform/http/schemas';
import { route, type Routes } from '../feature';
import { httpLimits } from '../limits';
import {
  activateOffline,
  isAccepted,
  orRefusal,
  previewOffline,
  type OrRefusal,
} from './activate-offline';
import type { OfflineActivation, OfflineRequest } from './plan-offline';
import { readRequestFile } from './read-request-file';
import {
  callSchema,
  offlinePreviewSchema,
  offlineTokensSchema,
  requestFileLimits,
  requestFilesSchema,
  type FileOutcome,
  type RequestFile,
} from './schemas';
import { createSigner } from './signing-keys';
import { writeTokenFiles } from './write-token-files';

export const offlineRoutes: Routes = (app, shop, options) => {
  const signer = createSigner(options.signingKeys);
  const forSchools = { who: 'customer', access: 'instructor' } as const;
  const forFiles = {
    ...forSchools,
    config: { rateLimit: { max: httpLimits.invitationsPerMinute } },
    // Base64 and JSON make a request larger than its file.
    bodyLimit: 2 * requestFileLimits.files * requestFileLimits.bytes,
    body: requestFilesSchema,
  };
  const read = (files: RequestFile[]) => files.map((one) => orRefusal(() => readRequestFile(one)));

  route(app, 'POST /api/activations/offline', {
    ...forSchools,
    summary: 'Activate a device that has no connection. It keeps its place until its token ends',
    body: callSchema,
    answer: z.object({ token: z.string(), until: timeSchema }),
    handler: async (request) => {
      const [outcome] = await activateOffline(shop, signer, request, [request.body]);
      if (!outcome || !isAccepted(outcome)) throw outcome;
      return { token: outcome.token, until: outcome.until.toISOString() };
    },
  });

  route(app, 'POST /api/activations/offline/preview', {
    ...forFiles,
    summary: 'Read request files, and show what each would do',
    answer: offlinePreviewSchema,
    handler: async (request) => {
      const { files } = request.body;
      const requests = read(files);
      return { files: describe(files, requests, await previewOffline(shop, request, requests)) };
    },
  });

  route(app, 'POST /api/activations/offline/files', {
    ...forFiles,
    summary: 'Activate the devices of request files, and give their token files',
    answer: offlineTokensSchema,
    handler: async (request) => {
      const { files } = request.body;
      const requests = read(files);
      const outcomes = await activateOffline(shop, signer, request, requests);
      const download = writeTokenFiles(outcomes.filter(isAccepted));
      return { files: describe(files, requests, outcomes), download };
    },
  });
};

function describe(
  files: RequestFile[],
  requests: OrRefusal<OfflineRequest>[],
  outcomes: OrRefusal<OfflineActivation>[],
): FileOutcome[] {
  return outcomes.map((outcome, index) => {
    const [name, request] = [files[index]?.name ?? '', requests[index]];
    if (!isAccepted(outcome)) {
      const deviceName = (isAccepted(request) && request?.deviceName) || null;
      const refusal = { code: outcome.code, detail: outcome.message };
      return { name, deviceName, refusal, activation: null };
    }
    const { licence, until, endsWith, keptUntil } = outcome;
    const activation = {
      title: licence.title,
      keyEnding: licence.key.slice(-5),
      holder: licence.holderEmail,
      until: until.toISOString(),
      endsWith,
      courseEnd: courseEndOf(licence),
      isRepeat: keptUntil !== null,
    };
    return { name, deviceName: outcome.name, refusal: null, activation };
  });
}
