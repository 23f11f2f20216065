import { ladder, winning } from '../trial';

export default [winning('hard,easy', 600, 68), ...ladder(1000)];
