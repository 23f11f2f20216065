import { createMatch } from '../../match';
import { games } from '../../games';
import { MEGABYTE, readTextFile } from '../../store/text-file';
import { capitalized, counted, quoted } from '../../text/english';
import { OutputFile, printError } from '../output';

const DASHES = '-'.repeat(62);
const THROWS = new Map(Object.entries({ r: 'rock', s: 'scissors', p: 'paper' }));
const VERBS: Readonly<Record<string, string>> = {
  rock: 'smashes',
  scissors: 'cuts',
  paper: 'covers',
};

export function runReferee(input: string = 'proj2.dat', output: string = 'proj2.out'): void {
  const result = new OutputFile(output, [input]);
  const lines = readTextFile(input, MEGABYTE).split(/[\r\n\u0085\u2028\u2029]/);
  const [first, ...rest] = lines.filter((line) => line.trim() !== '');
  const verdict = judge(readThrows(first, input));
  result.replace(['', DASHES, ...verdict, DASHES, '', ''].join('\n'));
  if (rest.length === 0) return;
  const ignored = counted(rest.length, 'further line');
  printError(`Warning: ignored ${ignored} in ${input}.`);
}

function readThrows(line: string | undefined, file: string): string[] {
  const advice = 'It should hold two letters, R, S or P: one throw for each player.';
  if (line === undefined) throw new Error(`${file} is empty. ${advice}`);
  const throws = [...line.normalize('NFKC').replace(/[\s,]/g, '')].map((letter) => {
    const thrown = THROWS.get(letter.toLowerCase());
    if (thrown !== undefined) return thrown;
    throw new Error(`${file} has ${named(letter)}, which is not a throw. ${advice}`);
  });
  if (throws.length === 2) return throws;
  throw new Error(`${file} has ${counted(throws.length, 'throw')} on its line. ${advice}`);
}

function named(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return /\p{C}/u.test(character) ? `the invisible character U+${code}` : quoted(character);
}

/** The game module decides who wins. */
function judge(throws: readonly string[]): [string, string] {
  const match = createMatch(games['rock-scissors-paper'], { rounds: 1 });
  while (match.turn !== undefined) match.play(throws[match.turn]);
  const names = throws.map(capitalized);
  const plays = `Player 1 plays ${names[0]} and Player 2 plays ${names[1]}.`;
  if (match.winners.length !== 1) return [plays, "It's a tie!  Neither wins; neither loses."];
  const [winner] = match.winners;
  const how = `${names[winner]} ${VERBS[throws[winner]]} ${names[1 - winner]}.`;
  return [plays, `Player ${winner + 1} wins! ${how}`];
}
