const labels = {
  reading: 'Reading',
  checking: 'Checking',
  subscriptions: 'Asking Paddle',
  saving: 'Saving',
  uploading: 'Uploading',
};
const width = 30;
const wipeLine = '\r\x1b[K';

export interface ProgressBar {
  show(progress: { stage: keyof typeof labels; share: number }): void;
  clear(): void;
}

/** Draws on a terminal only, so that a log or a pipe gets just the result. */
export function createProgressBar(output: {
  isTTY?: boolean;
  write(text: string): unknown;
}): ProgressBar {
  const draw = (text: string): void => void (output.isTTY && output.write(wipeLine + text));
  return {
    show({ stage, share }) {
      const bar = '█'.repeat(Math.round(share * width)).padEnd(width, '░');
      draw(`${labels[stage].padEnd(14)}${bar} ${Math.floor(share * 100)}%`);
    },
    clear: () => draw(''),
  };
}
