import { runBeside } from '../builds';
import { whole } from '../rows';
import type { Row } from '../rows';
import { simulate } from '../simulate';

export default function* boardgameIo(): Iterable<Row> {
  const theirs = Number(runBeside('boardgame-io', 'hearts.mjs'));
  const ours = simulate('hearts', '--bots random --games 30000 --threads 1 --rule pass=hold');
  const gain = ours.rounds / ours.seconds / theirs;
  const measured = `${whole(theirs)}; cardtable plays ${whole(gain)}x as many`;
  yield { name: 'boardgame.io Hearts, no passing, deals a second', measured };
}
