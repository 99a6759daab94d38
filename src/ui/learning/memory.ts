import * as v from 'valibot';

interface Remembered<Value> {
  read(): Value;
  write(value: Value): void;
}

/** A small value in the browser's storage. If that is blocked or full, it lasts until the page is closed. */
function remembered<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  blank: Value,
): Remembered<Value> {
  let unsaved: Value | undefined;
  return {
    read(): Value {
      try {
        return unsaved ?? v.parse(schema, JSON.parse(localStorage.getItem(key) ?? ''));
      } catch {
        return blank;
      }
    },
    write(value: Value): void {
      try {
        localStorage.setItem(key, JSON.stringify(value));
        unsaved = undefined;
      } catch {
        unsaved = value;
      }
    },
  };
}

const names = v.array(v.string());
const met = remembered('parlour.met', names, []);

/** What the coach has said in one practice match, and whether the learner chose to play on. */
export const coaching = remembered(
  'parlour.coaching',
  v.object({ match: v.string(), told: names, playsOn: v.boolean() }),
  { match: '', told: [], playsOn: false },
);

/** The code of the table that the learner stepped away from to practise, or nothing. */
export const tableLeft = remembered('parlour.practice.from', v.string(), '');

/** Notes that this device has come to a game's table, and says whether it is for the first time. */
export function meet(game: string): boolean {
  const games = met.read();
  if (games.includes(game)) return false;
  met.write([...games, game]);
  return true;
}
