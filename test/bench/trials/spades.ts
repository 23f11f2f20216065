import { ladder, winning } from '../trial';

export default [winning('hard,easy', 400, 90), ...ladder(100)];
