import { spellingsOf } from '../define/command';
import type { CommandSpec } from '../define/command';
import { pileEndsOf } from '../define/pile-command';
import type { Runner } from '../run/runner';

/** The one key that stands for a pile: a number's last digit, or a name's first letter. */
export function keyOfPlace(name: string): string {
  return /^\d+$/.test(name) ? name.slice(-1) : name.charAt(0);
}

/** The piles that a key stands for. A pile whose whole name it is has it to itself. */
export function placesWithKey(names: readonly string[], key: string): string[] {
  return names.includes(key) ? [key] : names.filter((name) => keyOfPlace(name) === key);
}

/** A line such as `1a`, read as the two keys that make a move on the full screen. */
export interface KeyPair {
  readonly command: CommandSpec;
  /** The two keys as they were typed. */
  readonly word: string;
  /** The same move in full: "move 1 a". */
  readonly text: string;
  readonly isSourceEmpty: boolean;
  /** Whether the command's own word came first, as in `move 1a`. */
  readonly isNamed: boolean;
}

export function keyPairIn({ game, table }: Runner, line: string): KeyPair | undefined {
  const typed = line.trim().toLowerCase();
  const [, spelling, word, first, second] = /^(?:(\S+)\s+)?((\w)[->]*(\w))$/.exec(typed) ?? [];
  const offered = game.commands.filter(({ phases }) => phases.includes(table.phase));
  const command = offered.find((each) => pileEndsOf(each)?.to !== undefined);
  if (word === undefined || command === undefined) return undefined;
  if (game.commands.flatMap(spellingsOf).includes(typed)) return undefined;
  const isNamed = spelling !== undefined;
  if (isNamed && !spellingsOf(command).includes(spelling)) return undefined;
  const { from, to } = pileEndsOf(command)!;
  const sources = placesWithKey(from.names, first);
  const [target] = placesWithKey(to!.names, second);
  if (sources.length === 0 || (target === undefined && first !== second)) return undefined;
  const source = sources.length === 1 ? sources[0] : first;
  const text = [command.name, source, ...(first === second ? [] : [target])].join(' ');
  const piles = sources.flatMap((name) => from.all(table, from.names.indexOf(name)));
  return { command, word, text, isNamed, isSourceEmpty: piles.every(({ size }) => size === 0) };
}
