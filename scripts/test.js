// Installs whatever is missing, then runs every check. The browser tests run only if all else has passed.
import { ensureDependencies } from './dependencies.js';
import { attempt, run, runTogether } from './run.js';

/** @returns {boolean} */
function installDebianChromium() {
  const [program, ...prefix] = process.getuid?.() === 0 ? ['env'] : ['sudo', '-n', 'env'];
  const aptGet = [...prefix, 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq'];
  // One unreachable source fails the update, though the others may well have the package.
  attempt(program, [...aptGet, 'update']);
  return attempt(program, [...aptGet, 'install', '-y', '--no-install-recommends', 'chromium']);
}

/** @returns {Promise<void>} */
async function ensureBrowser() {
  // Imported late, since it needs the dependencies.
  const { findBrowser } = await import('./browser.js');
  if (findBrowser()) return;
  console.error('Installing a browser…');
  if (attempt('playwright', ['install', '--no-shell', 'chromium']) || installDebianChromium()) return;
  console.error('No browser could be installed. Install Chromium or Chrome, or name one in PARLOUR_BROWSER.');
  process.exit(1);
}

await ensureDependencies();
await ensureBrowser();
// The linter keeps one core busy for minutes, so the others have work meanwhile.
await runTogether([
  ['npm', 'run', 'lint'],
  ['npm', 'run', 'check'],
  ['vitest', 'run'],
]);
run('playwright', ['test']);
