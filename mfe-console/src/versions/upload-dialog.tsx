import { Failure, useChange } from '@aerodeck/module-kit/data';
import { ApiError } from '@aerodeck/module-kit/request';
import { Button, Dialog, formatReleaseDay, formatSize, layout } from '@aerodeck/module-kit/ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { DialogEnds } from '../actions/use-page-action';
import { sendBuild, type Details } from './send-build';
import { readUpload, UploadFields } from './upload-fields';
import type { Program, Version } from './version';
import styles from './versions.module.css';

function describeOutcome({ name, scheduled, releasedAt }: Version): string {
  const when = scheduled ? ` Customers will see it from ${formatReleaseDay(releasedAt)}.` : '';
  return `Version ${name} is published.${when}`;
}

export function UploadDialog(props: { programs: Program[] } & DialogEnds): ReactNode {
  const { programs, onDone, onClose } = props;
  const form = useRef<HTMLFormElement>(null);
  const sending = useRef<AbortController>(undefined);
  const [lack, setLack] = useState<Error | null>(null);
  const [{ sent, size }, setProgress] = useState({ sent: 0, size: 1 });

  const change = useChange(
    async (request, { file, details }: { file: File; details: Details }) => {
      const { signal } = (sending.current ??= new AbortController());
      const onProgress = (sent: number): void => setProgress({ sent, size: file.size });
      onProgress(0);
      try {
        return await sendBuild(request, file, details, { signal, onProgress });
      } catch (error) {
        if (signal.aborted && !(error instanceof ApiError)) return undefined;
        throw error;
      } finally {
        sending.current = undefined;
      }
    },
    (version) =>
      onDone(version ? describeOutcome(version) : 'The upload was stopped. Nothing was published.'),
  );
  const { isPending } = change;
  const isChecking = isPending && sent === size;
  const error = lack ?? change.error;

  useEffect(() => () => sending.current?.abort(), []);
  useEffect(() => {
    if (!isPending) return;
    const askFirst = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', askFirst);
    return () => window.removeEventListener('beforeunload', askFirst);
  }, [isPending]);
  useEffect(() => {
    form.current?.closest('dialog')?.querySelector('[role=alert]')?.scrollIntoView();
  }, [error]);

  function submit(): void {
    if (!form.current || sending.current || isPending) return;
    const upload = readUpload(form.current);
    if (typeof upload === 'string') return setLack(new ApiError(400, upload));
    setLack(null);
    sending.current = new AbortController();
    change.mutate(upload);
  }

  const actions = (
    <>
      <Button
        variant="secondary"
        disabled={isChecking}
        onClick={() => (isPending ? sending.current?.abort() : onClose())}
      >
        {isPending ? 'Stop the upload' : 'Go back'}
      </Button>
      <Button busy={isPending} onClick={submit}>
        Upload and publish
      </Button>
    </>
  );
  return (
    <Dialog title="Upload a version" actions={actions} onClose={onClose}>
      <div hidden={isPending}>
        <form
          ref={form}
          noValidate
          className={layout.stack}
          onChange={() => setLack(null)}
          onSubmit={(event) => event.preventDefault()}
        >
          <UploadFields programs={programs} />
        </form>
      </div>
      {isPending && (
        <>
          <progress aria-label="Upload" className={styles.progress} value={sent} max={size} />
          <p>
            {isChecking
              ? 'Checking the file…'
              : `${Math.floor((100 * sent) / size)}% of ${formatSize(size)}. Closing this stops the upload.`}
          </p>
        </>
      )}
      <Failure error={error} />
    </Dialog>
  );
}
