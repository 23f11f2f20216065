import type { Game } from '../../../engine/define/contract';
import { optionText } from '../../../engine/define/options';
import { SetupError } from '../../../engine/errors';
import { parseNames } from '../../../room/names';
import { seatsFor } from '../../../room/seating';
import type { Friends, List, Row } from './model';

type Plan = { -readonly [Name in keyof Friends]: Friends[Name] };

/** The ways to play one game with other people. What is chosen here is for this game only. */
export function friendsList(game: Game): List {
  const plan: Plan = {};
  const rows = (): Row[] => [...keyboardRows(game, plan), hintsRow(plan)];
  return { title: `${game.title} with friends`, rows };
}

function keyboardRows(game: Game, plan: Plan): Row[] {
  const play = (): { kind: 'play'; game: Game; friends: Friends } => {
    if (plan.with === undefined) throw new SetupError('Give their names first.');
    return { kind: 'play', game, friends: { with: plan.with, hints: plan.hints } };
  };
  const set = (text: string): void => {
    const names = parseNames(text);
    seatsFor(game, names.length + 1);
    plan.with = names;
  };
  const who = 'The other people at this keyboard, with commas between them: Ada, Bob.';
  const how = 'Take turns at this keyboard. Each hand is covered before the next person looks.';
  return [
    { label: 'Their names', value: plan.with?.join(', ') ?? 'none yet', about: [who], set },
    { label: 'Play at this keyboard', about: [how], actions: [['play', play]] },
  ];
}

function hintsRow(plan: Plan): Row {
  return {
    label: 'Hints',
    value: optionText(plan.hints ?? false),
    about: ['Whether everyone may ask for a suggested move.'],
    startsGroup: true,
    turn: () => void (plan.hints = !plan.hints),
  };
}
