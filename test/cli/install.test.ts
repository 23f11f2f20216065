import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'chai';
import { bin, files, name, scripts, version } from '../../package.json';
import { scratch } from '../support/run';

const ROOT = join(__dirname, '../..');
const BUILD = `require('esbuild'), require('typescript');
  require('fs').cpSync('cli.js', '${bin.cardtable}');`;

/** Runs a command line with npm's folders in a scratch place, and none of the caller's npm flags. */
function shell(line: string, cwd: string, prefix = scratch()) {
  const folders = { npm_config_prefix: prefix, npm_config_cache: scratch(), HOME: scratch() };
  const quiet = { npm_config_offline: 'true', npm_config_update_notifier: 'false' };
  const env = { PATH: process.env.PATH, ...folders, ...quiet };
  const { status, stdout, stderr } = spawnSync(line, { shell: true, cwd, env, encoding: 'utf8' });
  return { status, said: stdout + stderr };
}

/** A repository with the real `prepare`, but a build that is instant and needs no registry. */
function repository() {
  const folder = scratch();
  const devDependencies = {
    esbuild: 'file:esbuild-1.0.0.tgz',
    typescript: 'file:typescript-1.0.0.tgz',
  };
  const own = { prepare: scripts.prepare, build: 'node build.js' };
  for (const [file, text] of Object.entries({
    'package.json': JSON.stringify({ name, version, bin, files, scripts: own, devDependencies }),
    'build.js': BUILD,
    'cli.js': "#!/usr/bin/env node\nconsole.log('It runs.');",
    'a/package.json': '{ "name": "esbuild", "version": "1.0.0", "main": "package.json" }',
    'b/package.json': '{ "name": "typescript", "version": "1.0.0", "main": "package.json" }',
  })) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  cpSync(join(ROOT, 'scripts/prepare.mjs'), join(folder, 'scripts/prepare.mjs'));
  const lock = 'npm pack ./a ./b && npm install --package-lock-only --ignore-scripts';
  const commit = 'git init && git add . && git -c user.name=test -c user.email= commit -m test';
  const { status, said } = shell(`${lock} && ${commit}`, folder);
  expect(status, said).to.equal(0);
  return folder;
}

describe('installing from a fresh clone', function () {
  this.timeout(180_000);
  const [inReadme] = /^npm install -g .*/m.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'));
  let origin;
  before(() => (origin = repository()));

  function install(line: string) {
    const [clone, prefix] = [scratch(), scratch()];
    const filled = line.replace('URL', `git+file://${origin}`).replace('BIN', join(prefix, 'bin'));
    return shell(`git clone -q ${origin} . && ${filled}`, clone, prefix);
  }

  for (const line of [
    `${inReadme} && rm -r ./* && BIN/cardtable`,
    `${inReadme.replace(/\.$/, 'URL')} && BIN/cardtable`,
    'npm install -g . && BIN/cardtable',
    'npm install -g "./$(npm pack --silent)" && BIN/cardtable',
    'npm install --omit=dev && node dist/cli.js',
  ]) {
    it(line, () => expect(install(line).said).to.match(/It runs\.\n/));
  }

  it('works from a git URL without that flag, or says what to run', () => {
    const { said } = install('npm install -g URL && BIN/cardtable');
    expect(said).to.match(/It runs\.\n|run: npm install -g --install-links URL\n/);
    expect(said).not.to.match(/ENOENT|\n(npm error)? +at /);
  });
});
