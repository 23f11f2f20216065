import { ladder, winning } from '../trial';

export default [winning('hard,easy', 1000, 70), ...ladder(400)];
