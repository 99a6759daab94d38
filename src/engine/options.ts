import * as v from 'valibot';

export type OptionValue = number | boolean | string;
export type OptionValues = Record<string, OptionValue>;

/** One option: enough to check a value and to draw its field in the lobby. */
export type OptionField = (
  | { kind: 'integer'; initial: number; min: number; max: number; suggested?: number[] }
  | { kind: 'switch'; initial: boolean }
  | { kind: 'choice'; initial: string; values: string[] }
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
  }
}

export function initialOptions(fields: OptionFields): OptionValues {
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.initial]));
}

/** The name of the first option that the game lacks, or whose value it does not allow. */
export function badOption(fields: OptionFields, values: OptionValues): string | undefined {
  return Object.entries(values).find(([name, value]) => {
    const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
    return !field || !allows(field, value);
  })?.[0];
}

export function sameOptions(first: OptionValues, second: OptionValues): boolean {
  return Object.keys({ ...first, ...second }).every((name) => first[name] === second[name]);
}
