import { freeOpponentAgainstEasy, ladder, winning } from '../trial';

const freeOpponent = freeOpponentAgainstEasy('euchre', 100);

export default [winning('hard,easy', 1000, 70), ...ladder(400), freeOpponent];
