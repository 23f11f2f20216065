import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import manifest from '../../package.json';
import { scratch } from '../support/run';

const ROOT = join(__dirname, '../..');

/**
 * The real sources, `prepare` and bundler, with no registry: what npm would fetch is found in the
 * checkout's modules, which are linked above every folder here.
 */
describe("the README's install, with an allow-scripts setting,", function () {
  this.timeout(180_000);
  const [inReadme] = /^npm install -g .*/m.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'));
  let top, origin;

  /** In a new home, and with none of the caller's npm flags. */
  function shell(name: string, line: string) {
    const [home, cwd] = [join(top, `${name}-home`), join(top, name)];
    for (const folder of [home, cwd]) mkdirSync(folder, { recursive: true });
    const settings = [
      'allow-scripts=cardtable',
      'offline=true',
      'audit=false',
      'update-notifier=false',
    ];
    writeFileSync(join(home, '.npmrc'), [...settings, `prefix=${home}`].join('\n'));
    const env = { PATH: `${home}/bin:${process.env.PATH}`, HOME: home };
    const { status, stdout, stderr } = spawnSync(line, { shell: true, cwd, env, encoding: 'utf8' });
    expect(status, stdout + stderr).to.equal(0);
    return stdout;
  }

  /** Packages that lead to the checkout's, so that npm has something to install. */
  function forwarded(names: string[]) {
    const entries = names.map((name) => {
      const folder = join(top, 'packages', name);
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, 'package.json'), JSON.stringify({ name, version: '1.0.0' }));
      const real = JSON.stringify(require.resolve(name));
      writeFileSync(join(folder, 'index.js'), `exports.build = require(${real}).build;`);
      return [name, `file:${folder}-1.0.0.tgz`];
    });
    return Object.fromEntries(entries);
  }

  before(() => {
    top = scratch();
    origin = join(top, 'origin');
    symlinkSync(join(ROOT, 'node_modules'), join(top, 'node_modules'));
    for (const part of ['src', 'scripts', 'tsconfig.json']) {
      cpSync(join(ROOT, part), join(origin, part), { recursive: true });
    }
    const scripts = { prepare: manifest.scripts.prepare, build: manifest.scripts.bundle };
    const dependencies = forwarded(Object.keys(manifest.dependencies));
    const devDependencies = forwarded(['esbuild', 'typescript']);
    const own = { ...manifest, scripts, dependencies, devDependencies };
    writeFileSync(join(origin, 'package.json'), JSON.stringify(own));
    shell('packages', 'echo {} > package.json && npm pack ./*/');
    const commit = 'git init && git add . && git -c user.name=test -c user.email= commit -m test';
    shell('origin', `npm install --package-lock-only --ignore-scripts && ${commit}`);
  });

  function expectToPlay(name: string, install: string) {
    const said = shell(name, `${install} && rm -rf ./* && cardtable hearts < /dev/null`);
    expect(said).to.include('Welcome to Hearts');
  }

  it('works in a clone', () => expectToPlay('clone', `git clone -q ${origin} . && ${inReadme}`));

  it('works from a git URL', () => {
    expectToPlay('url', inReadme.replace(/\.$/, `git+file://${origin}`));
  });

  it('works from a packed file', () => {
    const install = inReadme.replace(/\.$/, '"$(npm pack --silent)"');
    expectToPlay('packed', `git clone -q ${origin} . && ${install}`);
  });
});
