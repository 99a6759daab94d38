export { text, type CardNames } from './en';
