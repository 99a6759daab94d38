import * as v from 'valibot';

type Option<Key extends string> = v.ObjectSchema<
  Record<Key, v.LiteralSchema<string, undefined>> & v.ObjectEntries,
  undefined
>;

const NO_OPTION = v.never();

/** Accepts what `v.variant` does. That tries each option in turn and words a complaint about it; this looks one up. */
export function quickVariant<Key extends string, const Options extends readonly Option<Key>[]>(
  key: Key,
  options: Options,
): v.GenericSchema<unknown, v.InferOutput<Options[number]>> {
  const byTag = new Map<unknown, Options[number]>(
    options.map((option) => [option.entries[key].literal, option]),
  );
  return v.lazy(
    (input) => byTag.get((input as Partial<Record<Key, unknown>> | undefined)?.[key]) ?? NO_OPTION,
  );
}
