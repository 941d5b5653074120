import { describeError } from './output';
import { createProgram } from './program';

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (process.env.LOG_LEVEL === 'debug') console.error(error);
  process.stderr.write(`aerodeck: ${describeError(error)}\n`, () => process.exit(1));
}
