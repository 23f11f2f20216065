// Bundles the program. One file starts faster than hundreds, and calls across modules become
// plain calls that the compiler can inline, which the simulator's speed depends on.
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const { metafile } = await build({
  entryPoints: {
    index: 'src/index.ts',
    cli: 'src/cli/main.ts',
    'think-worker': 'src/cli/think-worker.ts',
    'simulation-worker': 'src/lab/simulation/worker.ts',
  },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'cjs',
  // These load files of their own at run time.
  external: ['blessed', 'jiti', 'piscina'],
  metafile: true,
  logLevel: 'warning',
});

const packages = new Set(
  Object.keys(metafile.inputs).flatMap((file) => file.match(/.*node_modules\/[^/]+/) ?? []),
);
const notices = [...packages].sort().flatMap((folder) => {
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  const path = `${folder}/${licence}`;
  return existsSync(path) ? [`${folder.split('/').pop()}\n\n${readFileSync(path, 'utf8')}`] : [];
});
writeFileSync('dist/NOTICES.txt', notices.join('\n\n'));
