import { freeOpponentAgainstEasy, ladder, winning } from '../trial';

const freeOpponent = freeOpponentAgainstEasy('spades', 40);

export default [winning('hard,easy', 400, 90), ...ladder(100), freeOpponent];
