import { readDice } from '../../equipment/dice';

const COMMAND = /^\/roll /i;

/** What a chat line asks of the dice, if it is a roll at all. */
export function rollIn(text: string): ReturnType<typeof readDice> | undefined {
  return COMMAND.test(text) ? readDice(text.replace(COMMAND, '')) : undefined;
}
