import { widgetTexts } from './chosen';

export type { CardNames } from './card-names';
export const { diceText, fieldText, gainsText, gridText, roundsText, storyText, text } = widgetTexts;
