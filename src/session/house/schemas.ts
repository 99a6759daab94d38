import * as v from 'valibot';
import { countSchema } from '../../crypto/schemas';
import { MAX_DECK_LENGTH } from '../../engine/custom-deck';
import { optionValuesSchema, type OptionValues } from '../../engine/options';
import { cleanText } from '../names';

export const MAX_TITLE_LENGTH = 40;
export const MAX_VETO_LENGTH = 140;
/** How many accepted games a lobby carries, for the devices that were away. */
export const MAX_ACCEPTED = 10;
/** Room for a full deck beside a game's other options. */
export const MAX_OPTIONS_LENGTH = MAX_DECK_LENGTH + 2000;
const MAX_ENDORSERS = 128;

export const lengthOfOptions = (options: OptionValues): number =>
  Object.entries(options).reduce((length, [name, value]) => length + name.length + String(value).length, 0);

const idSchema = v.pipe(v.string(), v.maxLength(64));
const line = (most: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(most), v.transform(cleanText));
/** Tidying can lengthen a text, so what is kept has more room than what may be typed. */
const keptLine = v.pipe(line(400), v.maxLength(400));

const optionsSchema = v.pipe(
  optionValuesSchema,
  v.check((options) => lengthOfOptions(options) <= MAX_OPTIONS_LENGTH),
);

/** `by` is the name of whoever proposed it. */
const content = { name: v.pipe(keptLine, v.nonEmpty()), options: optionsSchema, by: keptLine };

/** A house game as a shelf keeps it. */
export const houseGameSchema = v.object({
  game: idSchema,
  ...content,
  keptAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
});

const proposalSchema = v.object({
  number: countSchema,
  ...content,
  proposer: idSchema,
  endorsers: v.pipe(v.array(idSchema), v.maxLength(MAX_ENDORSERS)),
});

/** `arrivals` is the lobby's count at the time, which tells who was there. */
const acceptedSchema = v.object({ number: countSchema, ...content, arrivals: countSchema });

/** A lobby's business with house games. Proposals are numbered, so that a late answer can't land on the next. */
export const houseSchema = v.object({
  proposals: countSchema,
  open: v.optional(proposalSchema),
  /** Oldest first. */
  accepted: v.pipe(v.array(acceptedSchema), v.maxLength(MAX_ACCEPTED)),
  /** What became of the latest proposal, unless it is open or was accepted. */
  rejected: v.optional(
    v.object({
      name: keptLine,
      how: v.picklist(['vetoed', 'withdrawn', 'lapsed']),
      reason: v.optional(keptLine),
    }),
  ),
});

export const houseActSchema = v.variant('type', [
  v.object({ type: v.literal('propose'), person: idSchema, name: line(400), options: optionsSchema }),
  v.object({ type: v.literal('endorse'), proposal: countSchema, person: idSchema }),
  v.object({ type: v.literal('veto'), proposal: countSchema, reason: line(400) }),
  v.object({ type: v.literal('withdraw'), proposal: countSchema }),
]);

export type HouseGame = v.InferOutput<typeof houseGameSchema>;
export type Proposal = v.InferOutput<typeof proposalSchema>;
export type Accepted = v.InferOutput<typeof acceptedSchema>;
export type House = v.InferOutput<typeof houseSchema>;
export type HouseAct = v.InferOutput<typeof houseActSchema>;
