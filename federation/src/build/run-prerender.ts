import { rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { compile } from './compile';
import type { HostFrame, PrerenderedPage } from './config';
import type { Project } from './project';
import { sourceConfig } from './source-config';

export interface Prerendered {
  default: PrerenderedPage[];
  frame?: HostFrame;
}

const thirdPartyScript = /^(?!\.|@aerodeck\/)[@\w][^!:]*(?<!\.css)$/;

/** Runs the module's `prerender` file. This is the only place where a module's code runs in Node. */
export async function runPrerender(project: Project, scratchDir: string): Promise<Prerendered> {
  if (!project.config.prerender) return { default: [] };
  try {
    await compile({
      ...sourceConfig(project, 'node'),
      mode: 'none',
      target: 'node',
      entry: project.config.prerender,
      output: {
        path: scratchDir,
        filename: 'prerender.cjs',
        asyncChunks: false,
        library: { type: 'commonjs2' },
      },
      externalsType: 'commonjs',
      externals: [thirdPartyScript],
      optimization: { sideEffects: true, providedExports: true },
    });
    return createRequire(import.meta.url)(path.join(scratchDir, 'prerender.cjs')) as Prerendered;
  } finally {
    await rm(scratchDir, { recursive: true, force: true });
  }
}
