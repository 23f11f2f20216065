import { alone } from '../trial';

export default ['hard', 'normal', 'easy'].map((level) => alone(level, 'wrap=on', 1000));
