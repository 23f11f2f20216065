import { ladder, winning } from '../trial';

export default [winning('hard,easy', 1000, 58), ...ladder(2000)];
