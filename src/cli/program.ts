import { Command, Option } from 'commander';
import { description, version } from '../../package.json';
import {
  characterFlags,
  countFlag,
  hostFlags,
  jsonFlag,
  lookFlags,
  nameFlag,
  playFlags,
  ruleFlags,
  seedFlag,
  trainFlags,
} from './flags';
import { printableLines } from './output';

interface Subcommand {
  /** Its name and arguments. */
  readonly usage: string;
  readonly summary: string;
  readonly flags?: readonly Option[];
  readonly examples: readonly string[];
  /** Loads its file only when it is called. The result takes the arguments, then the flags. */
  load(): Promise<(...parameters: never[]) => unknown>;
}

const SUBCOMMANDS: readonly Subcommand[] = [
  {
    usage: 'play [game]',
    summary: 'play a game, by name or from a file (the default command)',
    flags: playFlags(),
    examples: [
      '',
      'hearts --level hard',
      'thirty-one --players 4 --rule lives=5',
      'play ./mine.ts',
    ],
    load: async () => (await import('./commands/play')).runPlay,
  },
  {
    usage: 'host <game>',
    summary: 'open a table for friends to join over SSH',
    flags: hostFlags(),
    examples: ['host gin-rummy', 'host hearts --people 3 --lan', 'host 31 --people 6 --clock 30'],
    load: async () => (await import('./commands/play')).runHost,
  },
  {
    usage: 'daily [game]',
    summary: "play today's deal, which is the same for everyone",
    flags: [nameFlag(), ...lookFlags()],
    examples: ['daily', 'daily hearts'],
    load: async () => (await import('./commands/play')).runDaily,
  },
  {
    usage: 'list',
    summary: 'list the games',
    flags: [jsonFlag()],
    examples: ['list', 'list --json'],
    load: async () => (await import('./commands/games')).runList,
  },
  {
    usage: 'rules <game>',
    summary: "print a game's instructions and options",
    flags: ruleFlags(),
    examples: ['rules gin-rummy', 'rules blackjack --rule soft17=hit'],
    load: async () => (await import('./commands/games')).runRules,
  },
  {
    usage: 'stats',
    summary: 'show your record, and your rating in each game',
    flags: [
      jsonFlag(),
      new Option('--wait', 'first rate the games that are not rated yet'),
      new Option('--background').hideHelp(),
    ],
    examples: ['stats', 'stats --json'],
    load: async () => (await import('./commands/stats')).runStats,
  },
  {
    usage: 'replay [file]',
    summary: 'step through a saved game, by default the last one played',
    flags: [gameFileFlag(), seatFlag(), ...lookFlags()],
    examples: ['replay', 'replay game.jsonl --plain', 'replay hands.phhs'],
    load: async () => (await import('./commands/past-games')).runReplay,
  },
  {
    usage: 'review [file]',
    summary: 'price your decisions in a saved game, by default the last one finished',
    flags: [gameFileFlag(), seatFlag(), jsonFlag(), ...lookFlags()],
    examples: ['review', 'review game.jsonl --json', 'review hand.phh --seat 3'],
    load: async () => (await import('./commands/past-games')).runReview,
  },
  {
    usage: 'drill [game]',
    summary: 'put your past mistakes to you again, as puzzles',
    flags: [seedFlag(), ...lookFlags()],
    examples: ['drill', 'drill hearts'],
    load: async () => (await import('./commands/play')).runDrill,
  },
  {
    usage: 'export [file]',
    summary: "print a saved game in its field's format, by default the last one played",
    flags: [gameFileFlag(), new Option('--moves', 'print only its moves')],
    examples: ['export > game.txt', 'export freecell.jsonl --moves'],
    load: async () => (await import('./commands/past-games')).runExport,
  },
  {
    usage: 'new <name>',
    summary: 'write a working game to NAME.ts, to start from',
    examples: ['new mine'],
    load: async () => (await import('./commands/games')).runNew,
  },
  {
    usage: 'check <game>',
    summary: 'play random games, and report what is wrong with the rules',
    flags: [countFlag('--games <n>', 'games to play'), ...ruleFlags(), seedFlag(), jsonFlag()],
    examples: ['check ./mine.ts', 'check hearts --games 50 --rule jack=on'],
    load: async () => (await import('./commands/check')).runCheck,
  },
  {
    usage: 'train <game>',
    summary: 'teach the opponent a game, by playing it against itself',
    flags: trainFlags(),
    examples: ['train ./mine.ts', 'train president --minutes 10 --players 5'],
    load: async () => (await import('./commands/train')).runTrain,
  },
  {
    usage: 'simulate <game>',
    summary: 'play bots against bots, and report the results',
    flags: [
      new Option('--bots <a,b,...>', 'levels, bot files or run:COMMAND; the last fills the table'),
      countFlag('--games <n>', 'games to play'),
      countFlag('--rounds <n>', 'end each game after this many rounds'),
      countFlag('--budget <n>', 'simulations a move, for bots that search'),
      countFlag('--timeout <n>', 'seconds a move, for run: bots'),
      countFlag('--threads <n>', 'worker threads'),
      ...ruleFlags(),
      seedFlag(),
      jsonFlag(),
      new Option('--csv <file>', 'also write a row for each game'),
    ],
    examples: [
      'simulate hearts --bots normal,easy,easy,easy --games 1000',
      'simulate thirty-one --bots "run:python3 bot.py",normal',
      'simulate blackjack --bots normal --rule payout=6:5 --json',
    ],
    load: async () => (await import('./commands/simulate')).runSimulate,
  },
  {
    usage: 'referee [in] [out]',
    summary: 'judge one throw of Rock-Scissors-Paper, from proj2.dat to proj2.out',
    examples: ['referee', 'referee throws.txt result.txt'],
    load: async () => (await import('./commands/referee')).runReferee,
  },
];

function gameFileFlag(): Option {
  return new Option('--game <file>', 'its game file, if that has moved or was never played here');
}

function seatFlag(): Option {
  return new Option('--seat <who>', 'whose view it is: a name, or a number from 1');
}

function examplesText(examples: readonly string[]): string {
  return ['', 'Examples:', ...examples.map((each) => `  cardtable ${each}`.trimEnd())].join('\n');
}

/** Obeys a command line. It throws a `CommanderError` where commander would exit. */
export async function runProgram(words: readonly string[]): Promise<void> {
  const program = createProgram();
  await program.parseAsync(subcommandFirst(words, program.commands), { from: 'user' });
}

/** After a flag, commander would take a subcommand's name for the game to play. */
function subcommandFirst(
  words: readonly string[],
  commands: readonly Command[],
): readonly string[] {
  const at = firstArgumentIn(words, commands);
  const isSubcommand = words[at] === 'help' || commands.some((each) => each.name() === words[at]);
  return isSubcommand ? [words[at], ...words.slice(0, at), ...words.slice(at + 1)] : words;
}

function firstArgumentIn(words: readonly string[], commands: readonly Command[]): number {
  const withValue = commands.flatMap(({ options }) => options.filter(({ required }) => required));
  let at = 0;
  while (/^-(?!-$)/.test(words[at] ?? '')) {
    at += withValue.some(({ long }) => long === words[at]) ? 2 : 1;
  }
  return at;
}

export function createProgram(): Command {
  const program = new Command('cardtable').description(description).version(version);
  program.exitOverride().showHelpAfterError('(--help lists the valid choices)');
  program.configureOutput({
    outputError: (text, write) => write(printableLines(text.replace(/^error:/, 'cardtable:'))),
  });
  program.usage('[command] [game] [options]').helpCommand(true);
  for (const { usage, summary, flags = [], examples, load } of SUBCOMMANDS) {
    const command = program.command(usage, { isDefault: usage.startsWith('play') });
    for (const flag of [...flags, ...characterFlags()]) command.addOption(flag);
    command.description(summary).addHelpText('after', examplesText(examples));
    command.action(async (...given) => void (await (await load())(...(given as never[]))));
  }
  const flagsOfPlay = '\n\n"cardtable play --help" lists the flags for playing.';
  return program.addHelpText('after', examplesText(SUBCOMMANDS[0].examples) + flagsOfPlay);
}
