import { freeOpponentAgainstEasy, ladder, winning } from '../trial';

const freeOpponent = freeOpponentAgainstEasy('spades', 100, '--rounds 1');

export default [winning('hard,easy', 400, 90), ...ladder(100), freeOpponent];
