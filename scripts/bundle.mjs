// Bundles the library and each worker into one file. There, calls across modules are plain calls
// that the compiler can inline, which the speed of play depends on. The program is split instead,
// so that a launch compiles only what it uses.
import { chmodSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { build } from 'esbuild';
import { build as buildSplit } from 'rolldown';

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

const library = await build({ ...common, entryPoints: { index: 'src/index.ts' } });

const workers = await build({
  ...common,
  entryPoints: {
    'bot-worker': 'src/cli/bot-worker.ts',
    'review-worker': 'src/cli/review-worker.ts',
    'train-worker': 'src/cli/train-worker.ts',
    'simulation-worker': 'src/simulate/worker.ts',
  },
  resolveExtensions: ['.worker.ts', '.ts', '.js'],
});

// The files of an earlier build would be packed too.
const chunks = readdirSync('dist').filter((name) => name.startsWith('cli-'));
for (const name of chunks) rmSync(join('dist', name));

// esbuild splits only into ES modules, and into so many that Node starts slower than with one file.
const program = await buildSplit({
  input: { cli: 'src/cli/main.ts' },
  platform: 'node',
  external: (id) => id === 'ssh2' || Object.hasOwn(dependencies, id.split('/')[0]),
  resolve: { mainFields: common.mainFields },
  // A game then loads only the kits that it uses, though it imports them all through one file.
  treeshake: { moduleSideEffects: false },
  output: {
    dir: 'dist',
    format: 'cjs',
    paths: { ssh2: SSH2 },
    chunkFileNames: 'cli-[name].js',
    dynamicImportInCjs: false,
    strict: true,
    comments: false,
    // Top-level names are kept, since faults in a user's game are placed by the names on the stack.
    minify: { mangle: { toplevel: false }, codegen: { asciiOnly: true } },
    externalLiveBindings: false,
    // Each file costs time, so all that line mode needs is in one, and the full screen in another.
    codeSplitting: {
      groups: [
        { name: 'core', test: /src.cli.(program|commands.play)\.ts$/ },
        // Or else whatever shared a function with the full screen would load all of it.
        { name: 'lodash', test: /node_modules.lodash./ },
        { name: 'screen', test: /src.cli.full-screen\.ts$/ },
      ],
    },
  },
});
chmodSync('dist/cli.js', 0o755);

function noticeOf(folder) {
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!licence) throw new Error(`${folder} is bundled, and has no licence file.`);
  return `${basename(folder)}\n\n${readFileSync(join(folder, licence), 'utf8')}`;
}

const PACKAGE_FOLDER = /.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const bundled = [library, workers, ssh2]
  .flatMap(({ metafile }) => Object.keys(metafile.inputs))
  .concat(program.output.flatMap(({ moduleIds }) => moduleIds.map((id) => relative('.', id))))
  .map((file) => file.replaceAll('\\', '/'))
  .flatMap((file) => file.match(PACKAGE_FOLDER) ?? []);
writeFileSync('dist/NOTICES.txt', [...new Set(bundled)].sort().map(noticeOf).join('\n\n'));
