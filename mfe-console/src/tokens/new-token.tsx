import { CopyButton, layout, Notice } from '@aerodeck/module-kit/ui';
import { useRef, type ReactNode } from 'react';

export function NewToken({ token }: { token: string }): ReactNode {
  const ref = useRef<HTMLElement>(null);
  return (
    <>
      <Notice tone="warning" title="Copy it now">
        It is shown only this once. If it gets lost, revoke it and create another.
      </Notice>
      <div className={layout.spread}>
        <code ref={ref} translate="no" className={layout.key}>
          {token}
        </code>
        <CopyButton text={token} source={ref}>
          Copy token
        </CopyButton>
      </div>
      <p className={layout.note}>
        The commands read it from <code>AERODECK_TOKEN</code>. The API takes it as a Bearer.
      </p>
    </>
  );
}
