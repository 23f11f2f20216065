// Bundles the program. One file starts faster than hundreds, and calls across modules become
// plain calls that the compiler can inline, which the simulator's speed depends on.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { build } from 'esbuild';

const common = {
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  // These load files of their own at run time.
  external: ['jiti', 'piscina'],
  logLevel: 'warning',
};

/** blessed's screen refers to every other widget, on a path that is never taken here. */
const blessedScreenOnly = {
  name: 'blessed-screen-only',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\.\.\/$/ }, () => ({ path: 'blessed', external: true })),
};

/** Libraries ask for these as they load, and use them only on such paths too. */
const builtInsOnDemand = {
  name: 'built-ins-on-demand',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(node:)?(assert|child_process)$/, namespace: 'file' }, ({ path }) => ({
      path,
      namespace: 'on-demand',
    }));
    onLoad({ filter: /./, namespace: 'on-demand' }, ({ path }) => ({
      contents: `module.exports = new Proxy({}, { get: (_, name) => require('${path}')[name] });`,
    }));
  },
};

rmSync('dist/program.cache', { force: true });
await build({
  ...common,
  entryPoints: {
    index: 'src/index.ts',
    cli: 'src/cli/launch.ts',
    'bot-worker': 'src/cli/bot-worker.ts',
    'simulation-worker': 'src/simulate/worker.ts',
  },
});
const { metafile, outputFiles } = await build({
  ...common,
  entryPoints: { program: 'src/cli/main.ts' },
  banner: { js: '(function (require, __filename, __dirname) {' },
  footer: { js: '})' },
  // Cached bytecode cannot import().
  supported: { 'dynamic-import': false },
  plugins: [blessedScreenOnly, builtInsOnDemand],
  minifyWhitespace: true,
  lineLimit: 200,
  metafile: true,
  write: false,
});
// The launcher reads it as Latin-1, which needs no decoding.
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
writeFileSync('dist/program.js', outputFiles[0].text.replace(/[\x80-\uffff]/g, escaped));

const home = mkdtempSync(join(tmpdir(), 'cardtable-build-'));
for (const args of [['--plain'], ['play', '--new', '--players', '2'], []]) {
  const env = { TERM: 'xterm', CARDTABLE_HOME: home };
  await once(spawn(process.execPath, ['scripts/warm-up.mjs', ...args], { env }), 'exit');
}
rmSync(home, { recursive: true });

const packages = new Set(
  Object.keys(metafile.inputs).flatMap((file) => file.match(/.*node_modules\/[^/]+/) ?? []),
);
const notices = [...packages].sort().flatMap((folder) => {
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  const path = `${folder}/${licence}`;
  return existsSync(path) ? [`${folder.split('/').pop()}\n\n${readFileSync(path, 'utf8')}`] : [];
});
writeFileSync('dist/NOTICES.txt', notices.join('\n\n'));
