import { run } from './run';

// A reader such as `head` may close the pipe once it has seen enough, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(error.message);
  process.exit(error.code === 'EPIPE' ? process.exitCode : 1);
});

// Setting the code, rather than exiting, lets a pipe drain and a server go on.
process.exitCode = await run(process.argv.slice(2), {
  result: (value) => process.stdout.write(`${JSON.stringify(value)}\n`),
  say: (message) => process.stderr.write(`${message}\n`),
});
