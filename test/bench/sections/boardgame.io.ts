import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { whole } from '../rows';
import type { Row } from '../rows';
import { simulate } from '../simulate';

export default function* boardgameIo(): Iterable<Row> {
  const cwd = join(__dirname, '../boardgame-io');
  if (!existsSync(join(cwd, 'node_modules/boardgame.io'))) {
    execSync('npm install --ignore-scripts --no-package-lock --no-audit --no-fund', { cwd });
  }
  const env = { ...process.env, NODE_ENV: 'production' };
  const theirs = Number(execSync('node hearts.mjs', { cwd, env, encoding: 'utf8' }));
  const ours = simulate('hearts', '--bots random --games 30000 --threads 1 --rule pass=hold');
  const gain = ours.rounds / ours.seconds / theirs;
  const measured = `${whole(theirs)}; cardtable plays ${whole(gain)}x as many`;
  yield { name: 'boardgame.io Hearts, no passing, deals a second', measured };
}
