export interface S3Settings {
  /** For a service other than Amazon's. The bucket then goes in the path. */
  endpoint?: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
  sessionToken?: string;
}

/** The address, with no slash at its end, and the folders of `s3://bucket/prefix`. */
export function locateBucket(
  location: string,
  { endpoint, region }: Pick<S3Settings, 'endpoint' | 'region'>,
): { url: string; folders: string[] } {
  const [bucket = '', ...folders] = location.slice('s3://'.length).split('/').filter(Boolean);
  if (endpoint) return { url: `${endpoint.replace(/\/$/, '')}/${bucket}`, folders };
  const host = `s3.${region}.amazonaws.com`;
  // Amazon's certificate covers one label before its host, so a name with dots goes in the path.
  const url = bucket.includes('.') ? `https://${host}/${bucket}` : `https://${bucket}.${host}`;
  return { url, folders };
}

/** `bucketRegion` is the header `x-amz-bucket-region`, the only clue in the answer to a HEAD. */
export function describeRefusal(
  { status, code, bucketRegion }: { status?: number; code?: string; bucketRegion?: string | null },
  { region }: Pick<S3Settings, 'region'>,
): string {
  const answer = `answered ${status} ${code ?? ''}`.trim();
  const isElsewhere = bucketRegion && bucketRegion !== region;
  return isElsewhere ? `${answer}: set AWS_REGION to the bucket's, ${bucketRegion}` : answer;
}
