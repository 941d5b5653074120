import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import esbuild from 'esbuild';

const here = (file) => path.join(import.meta.dirname, file);

function bundle(entry, outdir, alias) {
  const define = {
    __VUE_OPTIONS_API__: 'true',
    __VUE_PROD_DEVTOOLS__: 'false',
    __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'false',
  };
  return esbuild.build({
    entryPoints: [here(entry)],
    outdir,
    alias,
    define,
    bundle: true,
    minify: true,
    jsx: 'automatic',
    absWorkingDir: here('..'),
  });
}

const builders = {
  html() {},
  // This repository has React 18 under another name, beside the shop's React 19.
  react: (out) => bundle('react/main.tsx', out, { react: 'react-18', 'react-dom': 'react-dom-18' }),
  vue: (out) => bundle('vue/main.js', out, { vue: 'vue/dist/vue.esm-bundler.js' }),
  async 'module-federation'(out) {
    const { default: webpack } = await import('webpack');
    const { default: builds } = await import('./module-federation/webpack.config.js');
    const stats = await promisify(webpack)(
      builds.map((build) => ({ ...build, output: { ...build.output, path: out } })),
    );
    if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
  },
};

export const exampleNames = Object.keys(builders);

/** The files of an example's site, by path. */
export async function buildExample(name, shopUrl) {
  const out = await mkdtemp(path.join(tmpdir(), 'aerodeck-example-'));
  try {
    await builders[name](out);
    const page = await readFile(here(`${name}/index.html`), 'utf8');
    const files = {
      '/': page.replace('http://localhost:3000', shopUrl),
      '/site.css': await readFile(here('site.css'), 'utf8'),
    };
    for (const file of await readdir(out)) {
      files[`/${file}`] = await readFile(path.join(out, file), 'utf8');
    }
    return files;
  } finally {
    await rm(out, { recursive: true });
  }
}
