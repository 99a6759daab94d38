import * as v from 'valibot';
import { LANGUAGES } from '../../engine/languages';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];
export const TEMPOS = { slow: 1.5, normal: 1, fast: 0.5, instant: 0 };
export type Speed = keyof typeof TEMPOS;
export const SPEEDS: Speed[] = ['slow', 'normal', 'fast', 'instant'];

const KEY = 'parlour.settings';
const FORMAT = 1;

const gamesSchema = v.fallback(v.array(v.string()), []);
const amountSchema = v.fallback(v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))), undefined);

// Each field falls back alone, so one bad value does not cost the rest.
const schema = v.object({
  format: v.literal(FORMAT),
  name: v.fallback(v.string(), ''),
  /** Unset means the browser's. */
  language: v.fallback(v.optional(v.picklist(LANGUAGES)), undefined),
  theme: v.fallback(v.picklist(THEMES), 'system'),
  fourColours: v.fallback(v.boolean(), false),
  letterKeys: v.fallback(v.boolean(), true),
  sound: v.fallback(v.boolean(), true),
  speed: v.fallback(v.picklist(SPEEDS), 'normal'),
  favourites: gamesSchema,
  /** The games last played on this device, the latest first. */
  recent: gamesSchema,
  /** How many want to play and for how long, as last said on the home screen. */
  people: amountSchema,
  minutes: amountSchema,
  /** As typed. Empty means the deployment's own. */
  broker: v.fallback(v.string(), ''),
  iceServers: v.fallback(v.string(), ''),
  relayOnly: v.fallback(v.optional(v.boolean()), undefined),
});

export type PreferenceValues = v.InferOutput<typeof schema>;

function read(): PreferenceValues {
  try {
    return v.parse(schema, JSON.parse(localStorage.getItem(KEY) ?? ''));
  } catch {
    return v.parse(schema, { format: FORMAT });
  }
}

class Preferences {
  values = $state.raw(read());
  readonly tempo = $derived(TEMPOS[this.values.speed]);

  constructor() {
    addEventListener('storage', ({ key }) => {
      if (key === KEY) this.values = read();
    });
  }

  change(changes: Partial<PreferenceValues>): void {
    this.values = { ...this.values, ...changes };
    try {
      localStorage.setItem(KEY, JSON.stringify(this.values));
    } catch {
      // Storage is blocked or full. The choice still holds until the page is closed.
    }
  }
}

export const preferences = new Preferences();
