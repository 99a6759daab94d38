import { parseArgs } from 'node:util';
import { type Command, type Flags, UsageError } from './command';
import { text } from './text/en';

/** Checks the words after a command's name against what that command takes. */
export function parseArguments(
  name: string,
  command: Command,
  args: string[],
): { argument: string; flags: Flags } {
  const options = command.flags ?? {};
  // Node's strict mode would find the same mistakes, and explain them in its own words.
  const { values, positionals } = parseArgs({ args, options, strict: false });
  for (const [flag, value] of Object.entries(values)) {
    const type = Object.hasOwn(options, flag) ? options[flag]?.type : undefined;
    if (!type) throw new UsageError(text.usage.unknownFlag(name, flag.length > 1 ? `--${flag}` : `-${flag}`));
    if (type === 'boolean' && value !== true) throw new UsageError(text.usage.takesNoValue(flag));
    if (type === 'string' && (typeof value !== 'string' || value.startsWith('--'))) {
      throw new UsageError(text.usage.needsValue(flag));
    }
  }

  const [argument = ''] = positionals;
  if (command.argument && !argument) throw new UsageError(text.usage.needsArgument(name, command.argument));
  const extra = positionals[command.argument ? 1 : 0];
  if (extra !== undefined) throw new UsageError(text.usage.extraArgument(name, extra));
  return { argument, flags: values };
}

export function integerFlag(flags: Flags, name: string, min: number, max: number): number | undefined {
  const typed = flags[name];
  if (typeof typed !== 'string') return undefined;
  const value = /^-?\d+$/.test(typed) ? Number(typed) : NaN;
  if (value >= min && value <= max) return value;
  throw new UsageError(text.usage.badInteger(name, typed, min, max));
}
