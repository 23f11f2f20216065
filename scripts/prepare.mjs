// Builds the project for npm, which may ask before it has installed the build's tools: when it
// packs a fresh clone, installs one globally, or is told to omit dev dependencies.
import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

/** The flags of the npm that runs this script are inherited, and these undo them. */
const IN_THIS_FOLDER = '--global=false --location=project --dry-run=false';
const QUIETLY = '--ignore-scripts --no-audit --no-fund';

// npm exports this setting, even from an npmrc, and then refuses it from the environment.
delete process.env.npm_config_allow_scripts;

function refuse(advice) {
  process.stderr.write(`cardtable was not built. ${advice}\n`);
  process.exit(1);
}

/** From a git URL, npm links the global package to a clone in its cache, and then deletes that. */
function isLinkedFromCache() {
  const { npm_config_global_prefix: prefix = '', npm_config_cache: cache = '' } = process.env;
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/cardtable');
  if (!existsSync(link) || !existsSync(cache)) return false;
  return realpathSync(link) === process.cwd() && process.cwd().startsWith(realpathSync(cache));
}

/** Standard output is left to `npm pack`, which prints the file's name there. */
function npm(words) {
  const stdio = ['ignore', process.stderr, process.stderr];
  if (spawnSync(`npm ${words}`, { shell: true, stdio }).status === 0) return;
  refuse('In a clone, run: npm install --include=dev');
}

if (isLinkedFromCache())
  refuse('From a git URL, run: npm install -g --install-links --allow-git=all URL');

const hasTools = ['esbuild', 'typescript'].every((name) => existsSync(`node_modules/${name}`));
if (!hasTools) npm(`ci --include=dev ${IN_THIS_FOLDER} ${QUIETLY}`);
npm(`run build ${IN_THIS_FOLDER}`);
if (!hasTools) npm(`prune --omit=dev ${IN_THIS_FOLDER} ${QUIETLY}`);
