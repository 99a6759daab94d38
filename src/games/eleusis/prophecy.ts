import { at } from '../../engine/lists';
import { scientists } from './layout';
import { GOING_OUT_BONUS } from './scoring';
import { LONGEST_STRING, type View } from './shapes';

/** Besides its bonus, going out stops everyone else from shedding about three more cards. */
export const GOING_OUT = GOING_OUT_BONUS + 3;
/** The plays from which the others' skill is judged. */
const RECENT = 6;

/** Whether calling the others' plays for the rest of the round should pay more than shedding what is left. */
export function prophecyPays(view: View, left: number): boolean {
  const rivals = scientists(view, view.handSizes.length).filter((seat) => seat !== view.seat);
  const recent = view.plays.filter(({ seat }) => seat !== view.seat).slice(-RECENT);
  // They have the same layout to learn from, so expect better of them than they have shown.
  const skill = (recent.filter(({ right }) => right).length + RECENT / 2) / (recent.length + RECENT / 2);
  const fewest = Math.min(...rivals.map((seat) => at(view.handSizes, seat)));
  const turns = Math.ceil(fewest / (LONGEST_STRING * skill ** 2));
  const shed = (turns - 1) * (LONGEST_STRING - 0.5);
  const asScientist = shed < left ? shed : left + GOING_OUT;
  return turns * rivals.length * (2 - skill) > asScientist;
}
