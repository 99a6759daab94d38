import * as v from 'valibot';
import { isDeck, type DeckField } from './custom-deck';

export type OptionValue = number | boolean | string;
export type OptionValues = Record<string, OptionValue>;

/** One option: enough to check a value and to draw its field in the lobby. */
export type OptionField = (
  | { kind: 'integer'; initial: number; min: number; max: number; suggested?: number[] }
  | { kind: 'switch'; initial: boolean }
  | { kind: 'choice'; initial: string; values: string[] }
  | DeckField
) & {
  /** The host may change it during a match. */
  live?: true;
};

export type OptionFields<Options = OptionValues> = Record<keyof Options & string, OptionField>;

export const optionValuesSchema = v.record(v.string(), v.union([v.number(), v.boolean(), v.string()]));

function allows(field: OptionField, value: OptionValue): boolean {
  switch (field.kind) {
    case 'integer':
      return typeof value === 'number' && Number.isInteger(value) && value >= field.min && value <= field.max;
    case 'switch':
      return typeof value === 'boolean';
    case 'choice':
      return typeof value === 'string' && field.values.includes(value);
    case 'cards':
      return typeof value === 'string' && isDeck(field, value);
  }
}

/**
 * The values, with the initial one for each option that they lack. An empty deck is left out, so that a match
 * with the game's own cards is recorded alike by versions with and without that option.
 */
export function completeOptions(fields: OptionFields, values: OptionValues): OptionValues {
  const initial = Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.initial]));
  return Object.fromEntries(
    Object.entries({ ...initial, ...values }).filter(
      ([name, value]) => value !== '' || fields[name]?.kind !== 'cards',
    ),
  );
}

export function initialOptions(fields: OptionFields): OptionValues {
  return completeOptions(fields, {});
}

/** The name of the first option that the game lacks, or whose value it does not allow. */
export function badOption(fields: OptionFields, values: OptionValues): string | undefined {
  return Object.entries(values).find(([name, value]) => {
    const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
    return !field || !allows(field, value);
  })?.[0];
}

/** Options from another version, with initial values in place of those that this one has `refused`. */
export function usableOptions(
  rules: { options: OptionFields; clash?(options: OptionValues): string | undefined },
  values: OptionValues,
): { options: OptionValues; refused: string[] } {
  const options = completeOptions(rules.options, values);
  const fault = badOption(rules.options, values) ?? rules.clash?.(options);
  if (fault === undefined) return { options, refused: [] };
  const initial = initialOptions(rules.options);
  const changed = Object.keys(values).filter((name) => values[name] !== initial[name]);
  // A clash may name the one of two options that already has its initial value.
  if (!changed.includes(fault)) return { options: initial, refused: changed };
  const rest = usableOptions(
    rules,
    Object.fromEntries(Object.entries(values).filter(([name]) => name !== fault)),
  );
  return { options: rest.options, refused: [fault, ...rest.refused] };
}

export function sameOptions(first: OptionValues, second: OptionValues): boolean {
  return Object.keys({ ...first, ...second }).every((name) => first[name] === second[name]);
}
