import type { Think } from '../bots/bot-pool';
import type { Card } from '../cards/card';
import type { LiveMatch } from '../engine/match/live-match';
import { dealOn } from '../engine/match/match';
import { argumentIn } from '../engine/run/moves';
import type { Move } from '../engine/run/moves';
import { replaySteps } from './replay-steps';
import { openQuestion } from './offers';

export interface Hint {
  /** "Hint: discard 5D (keeps 26 in spades)." */
  readonly text: string;
  readonly word: string;
  readonly cards: readonly Card[];
}

/** What `hard` would do in the seat to act, as one whole command. */
export async function hintFor(match: LiveMatch, think: Think): Promise<Hint> {
  const { commands, definition } = match.game;
  const parts = await wholeCommand(match, think);
  const { name: word, argument } = commands[parts[0] >> 24];
  const values = parts.map((move) => commands[move >> 24].argument.text(argumentIn(move)));
  const seen = match.runner.seenBy(match.runner.table.turn);
  const reason = definition.strategy?.explain?.(seen, word, argumentIn(parts[0]));
  const move = [word, ...values].filter((each) => each !== '').join(' ');
  const own = parts.filter((part) => part >> 24 === parts[0] >> 24);
  const cards = argument.kind === 'card' ? own.map(argumentIn) : [];
  return { text: `Hint: ${move}${reason ? ` (${reason})` : ''}.`, word, cards };
}

async function wholeCommand(match: LiveMatch, think: Think): Promise<Move[]> {
  const seat = match.runner.table.turn;
  const choose = async (position: LiveMatch): Promise<Move> => {
    const text = await think({ level: 'hard', seed: 'hint', observation: position.observe(seat) });
    return position.read(text)[0];
  };
  const parts = [await choose(match)];
  const { count, declared } = match.game.commands[parts[0] >> 24];
  const mayAsk = match.game.commands.some((command) => command.declared.asks);
  if (count === 1 && !declared.endsWith && !mayAsk) return parts;
  const trial = copyOf(match);
  for (trial.make(parts[0]); trial.turn === seat && isUnfinished(trial);) {
    parts.push(await choose(trial));
    trial.make(parts[parts.length - 1]);
  }
  return parts;
}

/** A follow-up is hinted only if the move before it turned up no card that it could depend on. */
function isUnfinished(trial: LiveMatch): boolean {
  const { command, seat } = trial.moves[trial.moves.length - 1];
  if (trial.journal.arrivals[seat].length > 0 || command.argument.kind === 'none') return false;
  if (command.declared.endsWith || trial.repeats(command) % command.count > 0) return true;
  return openQuestion(trial) !== undefined;
}

function copyOf(match: LiveMatch): LiveMatch {
  const steps = match.moves.map(({ seat, text }) => ({ seat, moves: [text] }));
  const copy = replaySteps(match.game, match.setup, steps);
  dealOn(copy);
  return copy;
}
