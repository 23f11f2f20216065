import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { instructions } from './instructions';
import { rules, table } from './rules';

const EMBLEM = [' .--.   \\ /   .---.', '(    )   X    |   |', " '--'   O O   '---'"];

export default defineGame(table, {
  id: 'rock-scissors-paper',
  title: 'Rock-Scissors-Paper',
  summary: 'Outguess the dealer, who on hard learns your habits.',
  menu: { group: 'Quick games', picture: EMBLEM },
  aliases: ['rsp', 'rps'],
  defaultLevel: 'random',
  dialogue: {
    welcome: 'Welcome to the Rock Scissors Paper Game!',
    prompt: 'Enter in 1 for Rock, 2 for Scissors, 3 for Paper, or 0 to quit:',
    refusal: 'Invalid Entry, try again!',
    farewell: 'Thanks for playing! Bye!',
    aliases: { 0: 'quit' },
  },
  ...rules,
  display,
  instructions,
  strategy,
});
