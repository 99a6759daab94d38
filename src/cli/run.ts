import { version } from '../../package.json';
import { shelf } from '../games/shelf';
import { gameName } from './game-names';
import { adjudicateCommand } from './adjudicate';
import { integerFlag, parseArguments } from './arguments';
import { type Command, type Output, UsageError } from './command';
import { scenarioCommand } from './scenario';
import { simulateCommand } from './simulate';
import { text } from './text/en';
import { verifyCommand } from './verify';

const HIGHEST_PORT = 65_535;

const serveCommand: Command = {
  flags: { port: { type: 'string' }, host: { type: 'boolean' } },
  async run({ flags }) {
    const port = integerFlag(flags, 'port', 0, HIGHEST_PORT);
    // Loaded on demand, so that the other commands don't wait for a web server's modules.
    const { serve } = await import('./serve');
    await serve({ port, host: flags.host === true });
    return 0;
  },
};

const listCommand: Command = {
  run(_, output) {
    output.result(
      shelf.map(({ id, minSeats, maxSeats }) => ({ id, name: gameName(id), minSeats, maxSeats })),
    );
    return 0;
  },
};

const COMMANDS = new Map([
  ['serve', serveCommand],
  ['list', listCommand],
  ['scenario', scenarioCommand],
  ['simulate', simulateCommand],
  ['verify', verifyCommand],
  ['adjudicate', adjudicateCommand],
]);

function dispatch(args: string[], output: Output): number | Promise<number> {
  if (args[0] === 'help' || args.includes('--help') || args.includes('-h')) {
    output.say(text.help);
    return 0;
  }
  if (args.includes('--version')) {
    output.result({ version });
    return 0;
  }
  const [first] = args;
  const [name, rest] =
    first === undefined || first.startsWith('-') ? ['serve', args] : [first, args.slice(1)];
  const command = COMMANDS.get(name);
  if (!command) throw new UsageError(text.usage.unknownCommand(name, [...COMMANDS.keys()]));
  return command.run(parseArguments(name, command, rest), output);
}

/** Runs one command line, and gives its exit code: 2 for a mistake in it, and 1 for any other failure. */
export async function run(args: string[], output: Output): Promise<number> {
  try {
    return await dispatch(args, output);
  } catch (error) {
    output.say(text.failure(error instanceof Error ? error.message : String(error)));
    if (!(error instanceof UsageError)) return 1;
    output.say(text.usage.hint);
    return 2;
  }
}
