export { beginner as easy } from '../rules';
