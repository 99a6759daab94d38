import { grammarOf } from '../grammar';

export const { list, either, figure, counted } = grammarOf('en');
