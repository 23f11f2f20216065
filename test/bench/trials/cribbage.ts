import { freeOpponentAgainstEasy, ladder, winning } from '../trial';

export default [
  winning('hard,easy', 2000, 66),
  ...ladder(1000),
  freeOpponentAgainstEasy('cribbage', 100),
];
