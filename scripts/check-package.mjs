// Packs the built project, installs it outside the checkout, and uses it as a newcomer would.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import process from 'node:process';
import { URL, fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'cardtable-package-'));
// Apart from the install, to show that a game file needs nothing beside it.
const elsewhere = mkdtempSync(join(tmpdir(), 'cardtable-author-'));
process.once('exit', () => [scratch, elsewhere].forEach((at) => rmSync(at, { recursive: true })));

function run(program, args, { cwd = scratch, input = '' } = {}) {
  const env = { ...process.env, CARDTABLE_HOME: join(elsewhere, 'home') };
  try {
    return execFileSync(program, args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    process.stderr.write(`${error.message}\n${error.stdout ?? ''}`);
    process.exit(1);
  }
}

function step(name, work) {
  work();
  process.stdout.write(`ok: ${name}\n`);
}

const installed = join(scratch, 'node_modules/cardtable');
const cardtable = (line, input) =>
  run(join(scratch, 'node_modules/.bin/cardtable'), line.split(' '), { cwd: elsewhere, input });

step('the tarball installs', () => {
  run('npm', ['pack', '--ignore-scripts', '--pack-destination', scratch], { cwd: root });
  const [tarball] = readdirSync(scratch);
  writeFileSync(join(scratch, 'package.json'), '{ "private": true }');
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', `./${tarball}`]);
  assert.ok(existsSync(join(installed, 'CHANGELOG.md')));
});

step('a bundled game plays', () => {
  const transcript = cardtable(
    'thirty-one --deck AC,2C,5D,3D,9H,4S,KC --seed 1',
    'n\nh\nd 5D\nq\n',
  );
  assert.match(transcript, /Your hand contains: AC KC 9H/);
});

step('it hosts, and nothing was compiled for that, here or in the checkout', () => {
  assert.match(cardtable('host gin --port 0', 'q\n'), /^Guest 1: {2}ssh -p \d+ \w+@127\.0\.0\.1$/m);
  assert.equal(existsSync(join(scratch, 'node_modules/ssh2')), false);
  for (const built of ['ssh2/lib/protocol/crypto/build', 'cpu-features/build']) {
    assert.equal(existsSync(join(root, 'node_modules', built)), false, built);
  }
});

step('new writes a game that plays, passes check and runs on worker threads', () => {
  cardtable('new mine');
  assert.match(cardtable('play ./mine.ts --deck AS,2S', 'n\nAS\nq\n'), /You take the trick/);
  assert.match(cardtable('check ./mine.ts --games 5'), /Mine passes/);
  const results = cardtable('simulate ./mine.ts --bots easy,random --games 8 --threads 2 --json');
  assert.equal(JSON.parse(results).games, 8);
});

step('require and import give the same library', () => {
  const program = `
    import { createRequire } from 'node:module';
    import { createMatch, games } from 'cardtable';
    const required = createRequire(import.meta.url)('cardtable');
    console.log(required.games === games, createMatch(games.hearts).legal().length);`;
  writeFileSync(join(scratch, 'use.mjs'), program);
  assert.equal(run(process.execPath, ['use.mjs']), 'true 13\n');
});

step('the types compile strictly for both, with no other types installed', () => {
  const game = readFileSync(join(elsewhere, 'mine.ts'), 'utf8');
  const misspelt = '// @ts-expect-error There is no such pile.\nexport type Wrong = Table["trik"];';
  for (const name of ['mine.cts', 'mine.mts']) writeFileSync(join(scratch, name), game + misspelt);
  cpSync(join(installed, 'docs/examples'), join(scratch, 'examples'), { recursive: true });
  const strictly = { strict: true, skipLibCheck: false, types: [], lib: ['es2022'] };
  const compilerOptions = { ...strictly, module: 'nodenext', noEmit: true };
  writeFileSync(join(scratch, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  run(process.execPath, [join(root, 'node_modules/typescript/bin/tsc')]);
});
