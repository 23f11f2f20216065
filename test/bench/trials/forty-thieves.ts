import { alone } from '../trial';

export default ['hard', 'normal', 'easy'].map((level) => alone(level, 'auto-play=off', 200));
