// Builds what the package ships. It is npm's `prepare` script, the only one that an install from a git URL runs.
import { relative } from 'node:path';
import { prepareCommand } from './prepare.js';
import { root } from './run.js';

const { npm_command: command = '', INIT_CWD: calledFrom = root } = process.env;

// Without that flag, npm links the global package to a clone that it then deletes, and reports success.
const {
  _PACOTE_NO_PREPARE_: fromGit,
  npm_config_global: global,
  npm_config_install_links: copies,
} = process.env;
if (fromGit && global === 'true' && copies !== 'true') {
  console.error('To install Parlour globally from a git URL, add --install-links to the command.');
  process.exit(1);
}

// npm also runs it after fetching a checkout's own dependencies, where each command builds what it needs instead.
const inCheckout = !relative(root, calledFrom).startsWith('..');
if (!inCheckout || command === 'pack' || command === 'publish') {
  delete process.env.PARLOUR_DIST;
  await prepareCommand(['serve']);
}
