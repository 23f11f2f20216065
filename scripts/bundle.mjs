// Bundles the program. One file starts faster than hundreds, and calls across modules become
// plain calls that the compiler can inline, which the simulator's speed depends on.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

// ssh2 is a file of its own, read only to host. Its install script would compile native parts that
// it does not need, so it is bundled and not installed. It tells one of its classes by name.
const SSH2 = './ssh2.js';
const ssh2 = await build({
  entryPoints: { ssh2: 'ssh2' },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  external: ['cpu-features', '*.node'],
  keepNames: true,
  minifyWhitespace: true,
  metafile: true,
  logLevel: 'warning',
});

const common = {
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  // Users install the libraries that load files of their own. The rest are bundled.
  external: [...Object.keys(dependencies), SSH2],
  alias: { ssh2: SSH2 },
  // jsonc-parser's CommonJS build hides its imports from a bundler.
  mainFields: ['module', 'main'],
  // Less to read at each start. Names are kept, and lines stay short enough for a stack trace.
  minifyWhitespace: true,
  lineLimit: 200,
  metafile: true,
  logLevel: 'warning',
};

const main = await build({
  ...common,
  entryPoints: { index: 'src/index.ts', cli: 'src/cli/main.ts' },
});

const workers = await build({
  ...common,
  entryPoints: {
    'bot-worker': 'src/cli/bot-worker.ts',
    'review-worker': 'src/cli/review-worker.ts',
    'simulation-worker': 'src/simulate/worker.ts',
  },
  resolveExtensions: ['.worker.ts', '.ts', '.js'],
});

function noticeOf(folder) {
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!licence) throw new Error(`${folder} is bundled, and has no licence file.`);
  return `${basename(folder)}\n\n${readFileSync(join(folder, licence), 'utf8')}`;
}

const PACKAGE_FOLDER = /.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const bundled = [main, workers, ssh2]
  .flatMap(({ metafile }) => Object.keys(metafile.inputs))
  .flatMap((file) => file.match(PACKAGE_FOLDER) ?? []);
writeFileSync('dist/NOTICES.txt', [...new Set(bundled)].sort().map(noticeOf).join('\n\n'));
