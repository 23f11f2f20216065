// The lists that set up a game with other people.

import clamp from 'lodash/clamp';
import type { Game } from '../../../engine/define/game';
import { SetupError } from '../../../engine/errors';
import { optionText } from '../../../engine/table/options';
import { parseNames, seatsFor } from '../../../room/seating';
import type { Effect, Friends, List, Row } from './model';

type Plan = { -readonly [Name in keyof Friends]: Friends[Name] };

/** The ways to play one game with other people. What is chosen here is for this game only. */
export function friendsList(game: Game): List {
  const plan: Plan = {};
  const rows = (): Row[] => [
    ...keyboardRows(game, plan),
    { ...hostRow(game, plan), startsGroup: true },
    peopleRow(game, plan),
    ...networkRows(plan),
    hintsRow(plan),
  ];
  return { title: `${game.title} with friends`, rows };
}

/** For a saved game that was hosted. Its seats are settled. */
export function resumingList(game: Game, save: string): List {
  const plan: Plan = {};
  const rows = (): Row[] => [hostRow(game, plan, save), ...networkRows(plan), hintsRow(plan)];
  return { title: `${game.title} with friends`, rows };
}

function keyboardRows(game: Game, plan: Plan): Row[] {
  const play = (): Effect => {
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

function hostRow(game: Game, plan: Plan, save?: string): Row {
  const host = (): Effect => ({ kind: 'host', game, save, friends: { ...plan, with: undefined } });
  const about = ['Open a table, and send each friend one line. They need only the ssh command.'];
  return { label: 'Host over SSH', about, actions: [['host', host]] };
}

function peopleRow({ seats }: Game, plan: Plan): Row {
  const { people = 2 } = plan;
  const about = ['How many people will play, with you. Bots fill the other seats.'];
  const turn = (by: 1 | -1): void => void (plan.people = clamp(people + by, 2, seats.max));
  return { label: 'People', value: String(people), about, turn };
}

function networkRows(plan: Plan): Row[] {
  const reach = 'Where guests may connect from. Your network is whatever can reach this machine.';
  const port = 'The port that guests connect to. 0 takes any that is free.';
  const clock = 'A bot moves for anyone who takes more than so many seconds. 0 is no limit.';
  return [
    {
      label: 'Open to',
      value: plan.lan ? 'my network' : 'this machine',
      about: [reach],
      turn: () => void (plan.lan = !plan.lan),
    },
    numberRow('Port', plan.port ?? 'usual', port, 65_535, (value) => (plan.port = value)),
    numberRow(
      'Clock',
      plan.clock ?? 'none',
      clock,
      3600,
      (value) => (plan.clock = value || undefined),
    ),
  ];
}

function numberRow(
  label: string,
  value: number | string,
  about: string,
  most: number,
  take: (value: number) => void,
): Row {
  const set = (text: string): void => {
    if (/^\d+$/.test(text.trim()) && +text <= most) take(+text);
    else throw new SetupError(`${label} must be a whole number from 0 to ${most}.`);
  };
  return { label, value: String(value), about: [about], set };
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
