import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { DockerfileParser } from 'dockerfile-ast';
import { temporaryFolder, type Env } from '../support/command';
import { run } from './packed';

const toPattern = (glob: string) => RegExp(`^${glob.replaceAll('.', '\\.').replace('*', '.*')}$`);

/**
 * Follows a folder's Dockerfile with this computer's Node and user, in a folder that stands for its
 * WORKDIR. An instruction that it does not know is an error.
 */
export async function buildImage(context: string) {
  const read = (name: string) => readFileSync(path.join(context, name), 'utf8');
  const allowed = [...read('.dockerignore').matchAll(/^!(.*)/gm)].map(([, one]) => toPattern(one));
  const sent = readdirSync(context).filter((name) => allowed.some((one) => one.test(name)));
  const folder = temporaryFolder();
  const env: Env = {};
  const values: Record<string, string> = {};

  for (const instruction of DockerfileParser.parse(read('Dockerfile')).getInstructions()) {
    const keyword = instruction.getKeyword();
    const words = instruction.getArguments().map((argument) => argument.getValue());
    switch (keyword) {
      case 'COPY':
        copy(words.slice(0, -1), words[words.length - 1]);
        break;
      case 'RUN':
        await run(folder, ['sh', '-c', words.join(' ')], {
          ...env,
          npm_config_prefer_offline: 'true',
        });
        break;
      case 'ENV':
        Object.assign(env, Object.fromEntries(words.map((pair) => pair.split('='))));
        break;
      default:
        if (!/^(FROM|USER|WORKDIR|EXPOSE|HEALTHCHECK|STOPSIGNAL|ENTRYPOINT|CMD)$/.test(keyword)) {
          throw new Error(`${keyword} cannot be followed here.`);
        }
        values[keyword] = words.join(' ');
    }
  }

  function copy(sources: string[], target: string) {
    for (const source of sources) {
      const names = sent.filter((name) => toPattern(source).test(name));
      if (names.length === 0) throw new Error(`The builder is sent no ${source}.`);
      for (const name of names) {
        const to = path.join(folder, target, target.endsWith('/') ? name : '');
        cpSync(path.join(context, name), to, { recursive: true });
      }
    }
  }

  const toList = (text: string): string[] => JSON.parse(text.replace(/^CMD /, ''));
  return {
    folder,
    env,
    user: values.USER,
    stopSignal: values.STOPSIGNAL as NodeJS.Signals,
    entrypoint: toList(values.ENTRYPOINT),
    command: toList(values.CMD),
    healthCheck: toList(values.HEALTHCHECK),
  };
}
